#pragma once

#include <QString>

#include <stdexcept>

namespace tfb {

/// An operation failed. The message is one translated sentence that names the cause.
class Error : public std::runtime_error
{
public:
    explicit Error(const QString &message)
        : std::runtime_error(message.toStdString())
    {
    }

    QString message() const { return QString::fromUtf8(what()); }
};

/// What the user gave cannot be read or makes no sense.
class InputError : public Error
{
public:
    using Error::Error;
};

} // namespace tfb
