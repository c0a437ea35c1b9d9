#pragma once

#include <QCoreApplication>

namespace tfb {

/// The translation context of every sentence that does not belong to a widget.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(tfb::Tr)
};

/// Translates a sentence that comes from the tables in resources/.
inline QString translated(const QString &sentence)
{
    return QCoreApplication::translate("data", sentence.toUtf8().constData());
}

} // namespace tfb
