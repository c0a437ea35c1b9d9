#include "machine/Machine.h"

#include "base/JsonFile.h"

namespace tfb {

QString Gpu::label() const
{
    const QString printable =
        QString(name).removeIf([](QChar letter) { return !letter.isPrint(); }).simplified();
    return printable.isEmpty() ? "GPU" : printable;
}

Platform Cpu::platform() const
{
    if (!architecture.isEmpty())
        return Platform::named(architecture);
    return firstThat(table<Platform>(),
                     [&](const Platform &row) { return known(flags).contains(row.cpuFlag); })
        .value_or(table<Platform>().first());
}

bool Cpu::lacks(const QString &instructions) const
{
    return flags
           && !flags->contains(instructions == "sse3" ? "pni" : QString(instructions).replace(u'.', u'_'));
}

void Machine::learn(const Machine &other)
{
    const Machine before = *this;
    readJson(toJson(other), *this, {});
    findings = before.findings + other.findings;
    if (other.cpu.cores == 0)
        cpu = before.cpu;
    if (other.driver.label.isEmpty())
        driver = before.driver;
}

QList<Version> Machine::capabilities() const
{
    QList<Version> all = mapped(known(gpus), &Gpu::capability);
    all.removeAll(Version());
    return sortedUnique(all);
}

QString Machine::program(const QString &name) const
{
    return programs ? programs->value(name) : QString();
}

QString Machine::condaClient() const
{
    for (const QString &name : QStringList{"micromamba", "mamba", "conda"}) {
        if (const QString path = program(name); !path.isEmpty())
            return path;
    }
    return {};
}

qint64 spareMemoryMiB(qint64 memoryMiB)
{
    constexpr qint64 forTheDesktop = 2048;
    return memoryMiB > 0 ? std::max(memoryMiB / 2, memoryMiB - std::max(forTheDesktop, memoryMiB / 8)) : 8192;
}

Machine readMachineFile(const QString &path)
{
    const QJsonObject object = readJsonFile(path);
    try {
        return fromJson<Machine>(object);
    } catch (const InputError &problem) {
        throw InputError(Sentence("not-a-machine", "%1 does not describe a machine: %2")
                             .arg(path, problem.message().text()));
    }
}

} // namespace tfb
