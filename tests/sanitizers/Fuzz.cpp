// Gives each input to every parser that we wrote. Refusing it with an Error is fine; anything else is a find.

#include "adapt/Rewrite.h"
#include "app/ProjectNeeds.h"
#include "base/Files.h"
#include "config/Import.h"
#include "config/Keys.h"
#include "logs/CacheHits.h"
#include "logs/Diagnose.h"
#include "logs/FilePlace.h"
#include "logs/Landmarks.h"
#include "logs/LogText.h"
#include "logs/Progress.h"
#include "machine/Machine.h"
#include "python/Distributions.h"
#include "python/PackageVersion.h"
#include "python/UvSettings.h"
#include "secrets/Redactor.h"
#include "wheels/Binary.h"

#include <QDir>
#include <QTemporaryDir>
#include <QtEndian>

using namespace tfb;

namespace {

// What was accepted must be accepted again, and mean the same.
void requireStable(const Config &config)
{
    try {
        if (Config::parse(config.json()) == config)
            return;
    } catch (const Error &error) {
        qWarning("%s", error.what());
    }
    qFatal("A configuration does not survive being saved.");
}

// What was written must be as long as what was read, and be read again.
void rewriteAsContainer(const QByteArray &entries)
{
    struct Echo : CodeMaker
    {
        FatbinEntry entry;
        FatbinEntry machineCode(const QByteArray &, const Version &) override { return entry; }
        FatbinEntry ptxEntry(const QByteArray &, const Version &) override { return entry; }
    } maker;
    QByteArray bytes = Fatbin::start.toByteArray().append(8, '\0') + entries;
    qToLittleEndian<qint64>(entries.size(), bytes.data() + 8);
    maker.entry = Fatbin::parse(bytes).entries.value(0);
    const QByteArray written = rewrittenFor({Version(8, 6), Version(12, 0)}, bytes, maker);
    try {
        if (Fatbin::parse(written.left(Fatbin::sizeFrom(written))).toBytes().leftJustified(bytes.size(), '\0')
            == written)
            return;
    } catch (const Error &error) {
        qWarning("%s", error.what());
    }
    qFatal("A container does not survive being rewritten.");
}

void readAsBinary(const QString &folder, const QByteArray &bytes)
{
    // One data section that holds the input, so that the fuzzer need not find its way through ELF.
    static const QByteArray header =
        QByteArray::fromHex("7f454c4602010100000000000000000003003e000100000000000000000000000000000000000000"
                            "4000000000000000000000004000000000004000020000"
                            "00")
            .append(64, '\0');
    QByteArray section =
        QByteArray::fromHex("000000000100000002000000000000000000000000000000c000000000000000")
            .append(32, '\0');
    qToLittleEndian<qint64>(bytes.size(), section.data() + 32);
    for (const QByteArray &content : {bytes, QByteArray(header + section + bytes)}) {
        QFile file(folder + "/binary");
        BinaryFacts facts;
        if (file.open(QIODevice::ReadWrite | QIODevice::Truncate | QIODevice::Unbuffered)
            && file.write(content) >= 0)
            inspectBinary(file, facts);
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    static const QTemporaryDir folder;
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    const QString text = QString::fromUtf8(bytes);
    const auto asFile = [&](const QString &name) {
        QFile file(folder.filePath(name));
        if (file.open(QIODevice::WriteOnly))
            file.write(bytes);
        return file.fileName();
    };
    const Key &key = configKeys().at(bytes.size() % configKeys().size());
    const QList<std::function<void()>> parsers{
        [&] { requireStable(importFile(asFile("a.json")).config); },
        [&] { requireStable(importFile(asFile("a.sh")).config); },
        [&] {
            requireStable(Config::parse(patchOf({{key::tensorflowVersion, "2.16"}, {key, text.left(60)}})));
        },
        [&] { readMachineFile(asFile("machine.json")); },
        [&] { diagnose(bytes), displayText(bytes), filePlaceIn(text.left(500), 0, {folder.path()}); },
        [&] {
            latestProgress(LogFile(asFile("log")), 0, bazelProgressPattern),
                latestCacheHits(LogFile(asFile("log")), 0);
        },
        [&] { landmarksOf(text.left(40)); },
        [&] { Redactor({bytes.left(5) + "secret"}).pass(bytes); },
        [&] {
            UvSettings::from(PipSettings(folderOf(asFile("pip.conf"))), UvSources::read(text, folder.path()),
                             false);
        },
        [&] {
            for (const Requirement &requirement : Requirement::parseAll(text.split(u'\n')))
                requirement.holdsFor(Version(3, 12)), versionMeets(text.left(9), requirement.specifier);
        },
        [&] { PythonDistribution{.metadata = folderOf(asFile("RECORD"))}.files(); },
        [&] { ProjectNeeds::read(asFile("a.txt")).allows(Version(2, 16), Version(3, 12)); },
        [&] { ProjectNeeds::read(asFile("a.toml")); },
        [&] { rewriteAsContainer(bytes); },
        [&] { readAsBinary(folder.path(), bytes); }};
    for (const auto &parse : parsers) {
        try {
            parse();
        } catch (const Error &) {
            continue;
        }
    }
    return 0;
}
