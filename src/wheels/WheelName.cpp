#include "wheels/WheelName.h"

#include "wheels/Inspect.h"

namespace tfb {

std::optional<WheelName> WheelName::parse(const QString &fileName)
{
    const QStringList parts = fileName.split(u'-');
    if (!fileName.endsWith(".whl") || parts.size() < 5 || parts.size() > 6)
        return std::nullopt;
    const QStringList tags = parts.last(3);
    return WheelName{.fileName = fileName,
                     .name = normalisedName(parts[0]),
                     .version = parts[1],
                     .interpreter = tags[0],
                     .abi = tags[1],
                     .platforms = tags[2].chopped(4).split(u'.')};
}

Version WheelName::python() const
{
    return pythonOfTag(interpreter);
}

Version WheelName::glibc() const
{
    const QString platform = platforms.filter("manylinux_").value(0);
    return versionIn(platform.section(u'_', 1, 2).replace(u'_', u'.'));
}

bool WheelName::suits(const Platform &platform) const
{
    // "t" is the build without the global lock, and "cp27m" the one with narrow characters.
    return !abi.endsWith(u't') && abi != "cp27m" && !interpreter.startsWith("pp")
           && std::ranges::any_of(platforms,
                                  [&](const QString &tag) { return platform.takesWheelsFor(tag); });
}

} // namespace tfb
