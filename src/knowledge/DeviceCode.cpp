#include "knowledge/DeviceCode.h"

#include <QRegularExpression>

namespace tfb {

std::optional<DeviceCode> DeviceCode::parse(const QString &name)
{
    static const QRegularExpression form(R"(\A(sm|compute)_(\d+)(\d)([af]?)\z)");
    const auto match = form.match(name);
    if (!match.hasMatch())
        return std::nullopt;
    return DeviceCode{.capability = Version(match.captured(2).toInt(), match.captured(3).toInt()),
                      .isPtx = match.captured(1) == "compute",
                      .suffix = match.captured(4)};
}

QList<DeviceCode> DeviceCode::parseAll(const QStringList &names)
{
    QList<DeviceCode> codes;
    for (const QString &name : names) {
        if (const std::optional<DeviceCode> code = parse(name))
            codes << *code;
    }
    return codes;
}

QString DeviceCode::name() const
{
    return (isPtx ? "compute_" : "sm_") + capability.toString().remove(u'.') + suffix;
}

bool DeviceCode::servesGpu(const Version &gpu) const
{
    if (suffix == "a")
        return gpu == capability;
    return capability <= gpu
           && ((isPtx && suffix.isEmpty()) || capability.majorVersion() == gpu.majorVersion());
}

bool DeviceCode::covers(const DeviceCode &other) const
{
    const auto narrowness = [](const DeviceCode &code) {
        return code.suffix == "a" ? 2 : static_cast<int>(code.isPtx && code.suffix == "f");
    };
    return isPtx == other.isPtx && servesGpu(other.capability) && narrowness(*this) <= narrowness(other);
}

bool hasMachineCodeFor(const QList<DeviceCode> &codes, const Version &gpu)
{
    return std::ranges::any_of(codes,
                               [&](const DeviceCode &code) { return !code.isPtx && code.servesGpu(gpu); });
}

} // namespace tfb
