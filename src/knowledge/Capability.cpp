#include "knowledge/Capability.h"

#include <QRegularExpression>

namespace tfb {

std::optional<Capability> Capability::parse(const QString &text)
{
    static const QRegularExpression form(
        R"(\A(?|()(\d{1,2})\.(\d)|(sm|compute)_(\d{1,2})(\d))(a?)(\+ptx)?\z)");
    const auto match = form.match(text.trimmed().toLower());
    if (!match.hasMatch())
        return std::nullopt;
    return Capability{.version = Version(match.captured(2).toInt(), match.captured(3).toInt()),
                      .ptx = match.captured(1) == "compute" || match.capturedLength(5) > 0,
                      .specific = match.capturedLength(4) > 0};
}

QString Capability::toString() const
{
    return ptx || specific ? flag() : version.toString();
}

QString Capability::flag() const
{
    return (ptx ? "compute_" : "sm_") + digits();
}

QString Capability::digits() const
{
    return version.toString().remove(u'.') + (specific ? "a" : "");
}

bool Capability::runsOn(const Version &gpu) const
{
    return specific ? version == gpu : version.majorVersion() == gpu.majorVersion() && version <= gpu;
}

} // namespace tfb
