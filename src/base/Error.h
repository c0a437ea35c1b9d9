#pragma once

#include "base/Sentence.h"

#include <stdexcept>

namespace tfb {

/// An operation failed. The message is one sentence that names the cause.
class Error : public std::runtime_error
{
public:
    explicit Error(const Sentence &message)
        : std::runtime_error(message.english().toStdString())
        , m_message(message)
    {
    }

    const Sentence &message() const { return m_message; }

private:
    Sentence m_message;
};

/// What the user gave cannot be read or makes no sense.
class InputError : public Error
{
public:
    using Error::Error;
};

} // namespace tfb
