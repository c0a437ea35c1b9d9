#include "adapt/NvFatbin.h"

#include "base/Error.h"

#include <QScopeGuard>

#include <array>

namespace tfb {

NvFatbin::NvFatbin(const QString &library)
    : m_library(library)
{
    if (!m_library.load())
        throw Error(Sentence("cannot-read", "Cannot read %1: %2.").arg(library, m_library.errorString()));
}

template <class... Arguments>
void NvFatbin::call(const char *function, Arguments... arguments) const
{
    const auto address = reinterpret_cast<int (*)(Arguments...)>(m_library.resolve(function));
    if (const int result = address == nullptr ? -1 : address(arguments...); result != 0)
        throw Error(
            Sentence("nvfatbin-failed", "NVIDIA’s %1 failed with code %2").arg(QString(function), result));
}

FatbinEntry NvFatbin::entryOf(const QByteArray &content, const DeviceCode &code) const
{
    // "speed" is LZ4, which every driver reads.
    std::array options{"-64", "-compress-all", "-compress-mode=speed"};
    void *handle = nullptr;
    call("nvFatbinCreate", &handle, options.data(), options.size());
    const auto destroy = qScopeGuard(
        [&] { reinterpret_cast<int (*)(void **)>(m_library.resolve("nvFatbinDestroy"))(&handle); });

    const QByteArray digits = code.name().section(u'_', 1).toLatin1();
    const auto size = static_cast<size_t>(content.size());
    const char *none = nullptr;
    if (code.isPtx)
        call("nvFatbinAddPTX", handle, content.constData(), size + 1, digits.constData(), none, none);
    else
        call("nvFatbinAddCubin", handle, content.constData(), size, digits.constData(), none);

    size_t length = 0;
    call("nvFatbinSize", handle, &length);
    QByteArray bytes(static_cast<qsizetype>(length), '\0');
    call("nvFatbinGet", handle, bytes.data());
    return Fatbin::parse(bytes).entries.value(0);
}

} // namespace tfb
