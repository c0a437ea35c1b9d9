#include "app/MachineSummary.h"

#include "base/Files.h"
#include "base/Lists.h"

#include <QLocale>

namespace tfb {
namespace {

using Item = MachinePart::Item;

QString sizeText(qint64 mebibytes)
{
    return QLocale().formattedDataSize(mebibytes * mebibyte, 1);
}

template <class T, class Describe>
MachinePart partOf(const QString &title, const std::optional<QList<T>> &things, const Describe &describe)
{
    return {title, things.has_value(), mapped(known(things), describe)};
}

Item gpuItem(const Gpu &gpu)
{
    QStringList details{Tr::tr("compute capability %1")
                            .arg(gpu.capability.isNull() ? Tr::tr("unknown") : gpu.capability.toString())};
    if (gpu.memoryMiB)
        details << sizeText(*gpu.memoryMiB);
    return {gpu.name, details.join(", ")};
}

Item toolkitItem(const Toolkit &toolkit)
{
    QString detail = toolkit.path;
    if (!toolkit.canBuild)
        detail = Tr::tr("%1 (runtime only)").arg(toolkit.path);
    else if (!toolkit.lacks.isEmpty())
        detail = Tr::tr("%1 (lacks %2)").arg(toolkit.path, toolkit.lacks.join(", "));
    return {toolkit.version.toString(), detail};
}

Item installedItem(const Installed &installed)
{
    return {installed.version.toString(), installed.path};
}

Item compilerItem(const Compiler &compiler)
{
    return {(compiler.kind == CompilerKind::Gcc ? "GCC " : "Clang ") + compiler.version.toString(),
            compiler.compilesCxx ? compiler.path : Tr::tr("%1 (cannot compile C++)").arg(compiler.path)};
}

MachinePart oneItem(const QString &title, bool isKnown, const Item &item)
{
    return {title, isKnown, isKnown && !item.what.isEmpty() ? QList{item} : QList<Item>()};
}

} // namespace

QList<MachinePart> summaryOf(const Machine &machine)
{
    const Engine engine = machine.docker.value_or(Engine());
    const QString instructions =
        filtered(known(machine.cpu.flags), [](const QString &flag) {
            return QStringList{"sse4_2", "avx", "avx2", "fma", "avx512f"}.contains(flag);
        }).join(u' ');
    return {
        partOf(Tr::tr("GPUs"), machine.gpus, gpuItem),
        oneItem(Tr::tr("Driver"), machine.gpus.has_value(), {machine.driver.label}),
        partOf(Tr::tr("CUDA"), machine.toolkits, toolkitItem),
        partOf(Tr::tr("cuDNN"), machine.cudnn, installedItem),
        partOf(Tr::tr("TensorRT"), machine.tensorrt, installedItem),
        partOf(Tr::tr("NCCL"), machine.nccl, installedItem),
        oneItem(Tr::tr("Processor"), machine.cpu.cores > 0,
                {machine.cpu.model, Tr::tr("%n core(s); %1", nullptr, machine.cpu.cores).arg(instructions)}),
        oneItem(Tr::tr("Memory"), machine.memoryMiB.has_value(), {sizeText(machine.memoryMiB.value_or(0))}),
        oneItem(Tr::tr("Free disk"), machine.freeDiskMiB.has_value(),
                {sizeText(machine.freeDiskMiB.value_or(0))}),
        oneItem(Tr::tr("Docker"), machine.docker.has_value(),
                engine.problem ? Item{Tr::tr("not usable"), engine.problem->message.text()}
                               : Item{engine.version.toString()}),
        oneItem(Tr::tr("glibc"), !machine.glibc.isNull(), {machine.glibc.toString()}),
        partOf(Tr::tr("Bazel"), machine.bazel, installedItem),
        partOf(Tr::tr("Compilers"), machine.compilers, compilerItem),
        partOf(Tr::tr("Python"), machine.pythons,
               [](const Python &python) { return Item{python.version.toString(), python.path}; }),
    };
}

} // namespace tfb
