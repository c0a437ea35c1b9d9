#include "source/resolve/Stages.h"

#include "base/Files.h"

namespace tfb {
namespace {

std::optional<Compiler> namedCompiler(const Situation &situation, const Resolved &resolved)
{
    const QString path = situation.config.text(key::compilerPath);
    return firstThat(known(resolved.builder.compilers),
                     [&](const Compiler &compiler) { return compiler.path == path; });
}

bool compilerFits(const Resolved &resolved, CompilerKind kind, const Tool &compiler)
{
    const Version &version = compiler.version;
    // What is wrong with CUDA alone, no compiler would mend.
    const auto misfitsOf = [&](const Tool &tool) {
        return rowsFor(resolved.profile->misfits, pairingWith(resolved, kind, tool)).size();
    };
    if (misfitsOf(compiler) > misfitsOf({}))
        return false;
    if (kind == CompilerKind::Clang) {
        const bool hasRecentGcc =
            std::ranges::any_of(known(resolved.builder.compilers), [](const Compiler &other) {
                return other.kind == CompilerKind::Gcc
                       && hasTrait(other.version, trait::gccHasLibstdcxxTooNewForOldClang);
            });
        return within(version, resolved.release.clangRange)
               && !(hasTrait(version, trait::clangNeedsOlderLibstdcxx) && hasRecentGcc);
    }
    return within(version, resolved.release.gccRange)
           && (!resolved.cuda
               || within(version, ".." + cudaReleaseFor(resolved.cudaVersion()).maxGcc.toString()));
}

/// Newest first.
QList<Tool> installedCompilers(const Resolved &resolved, CompilerKind kind)
{
    QList<Tool> tools;
    for (const Compiler &compiler : known(resolved.builder.compilers)) {
        const Tool tool{.origin = Origin::Installed, .version = compiler.version, .path = compiler.path};
        if (compiler.kind == kind && compiler.compilesCxx && compilerFits(resolved, kind, tool))
            tools << tool;
    }
    std::ranges::stable_sort(tools, std::greater(), &Tool::version);
    return tools;
}

std::optional<Tool> provenCompiler(const Resolved &resolved, CompilerKind kind)
{
    return firstThat(installedCompilers(resolved, kind), [&](const Tool &tool) {
        return resolved.profile->evidenceOf(pairingWith(resolved, kind, tool)) != Evidence::Untested;
    });
}

CompilerKind chooseKind(const Situation &situation, const Resolved &resolved)
{
    const Config &config = situation.config;
    if (const auto named = namedCompiler(situation, resolved))
        return named->kind;
    if (config.has(key::compilerKind))
        return fromJson<CompilerKind>(config.value(key::compilerKind));
    if (config.has(key::compilerPath))
        return fileNameOf(config.text(key::compilerPath)).contains("clang") ? CompilerKind::Clang
                                                                            : CompilerKind::Gcc;
    const QString device = resolved.cuda ? config.text(key::compilerDevice) : QString();
    // With hermetic CUDA, upstream calls GCC experimental.
    if (resolved.cudaIsHermetic() || device == "clang")
        return CompilerKind::Clang;
    const bool takesGcc = !resolved.has(trait::isMadeWithClang) || device == "nvcc"
                          || provenCompiler(resolved, CompilerKind::Gcc);
    return takesGcc ? CompilerKind::Gcc : CompilerKind::Clang;
}

/// The GCC whose C++ library a compiler from conda-forge gets. For Clang it is nearly that of the official
/// wheels; it refuses the <valarray> of 9.5.
QString libraryGccOf(CompilerKind kind, const Version &compiler)
{
    return kind == CompilerKind::Clang ? "9.4" : QString::number(compiler.majorVersion());
}

Tool condaCompiler(const Resolved &resolved, const Version &asked)
{
    // Its old C library keeps the wheel's needs low, whatever the builder has.
    const QString sysroot = "sysroot_" + resolved.platform.condaSubdir + "=2.17";
    const QString gxx = "gxx_impl_" + resolved.platform.condaSubdir + u'=';
    if (resolved.compilerKind == CompilerKind::Clang) {
        const Version clang = asked.isNull() ? resolved.release.clang : asked;
        if (clang.isNull())
            return {.origin = Origin::Missing, .path = "/usr/bin/clang"};
        return condaTool(resolved, "clang", clang,
                         {"clangxx=" + clang.toString(), "lld=" + clang.toString(),
                          gxx + libraryGccOf(CompilerKind::Clang, clang), sysroot},
                         "bin/clang");
    }
    QList<Version> candidates{resolved.release.gcc};
    for (int major = 14; major >= 7; --major)
        candidates << Version(major);
    const auto fits = [&](const Version &version) {
        return compilerFits(resolved, CompilerKind::Gcc, {.origin = Origin::Conda, .version = version});
    };
    const Version gcc = asked.isNull() ? firstThat(candidates, fits).value_or(Version()) : asked;
    if (gcc < Version(7))
        return {.origin = Origin::Missing, .path = "/usr/bin/gcc"};
    return condaTool(resolved, "gcc", gcc, {gxx + gcc.toString(), sysroot},
                     "bin/" + resolved.platform.condaTriplet() + "-gcc");
}

Tool chooseCompiler(const Situation &situation, const Resolved &resolved)
{
    const CompilerKind kind = resolved.compilerKind;
    if (const auto named = namedCompiler(situation, resolved))
        return {.origin = Origin::Installed, .version = named->version, .path = named->path};
    if (situation.config.has(key::compilerPath))
        return {.origin = resolved.builder.compilers && !resolved.builderIsPredicted ? Origin::Missing
                                                                                     : Origin::Installed,
                .path = situation.config.text(key::compilerPath)};

    const Version asked = situation.config.version(key::compilerVersion);
    const bool bazelBringsIt =
        resolved.era.hermeticCompiler && !(resolved.cuda && resolved.era.cudaNeedsLocalCompiler);
    if (bazelBringsIt && kind == CompilerKind::Clang && agree(asked, resolved.release.clang))
        return {.origin = Origin::Bazel, .version = resolved.release.clang};

    // Where we know what made the official wheel, only evidence lets another compiler take its place.
    const bool needsEvidence = asked.isNull() && !resolved.release.gcc.isNull();
    const std::optional<Tool> installed =
        needsEvidence ? provenCompiler(resolved, kind)
                      : firstThat(installedCompilers(resolved, kind),
                                  [&](const Tool &tool) { return agree(asked, tool.version); });
    return installed.value_or(condaCompiler(resolved, asked));
}

void chooseDeviceCompiler(const Situation &situation, Resolved &resolved, CudaStack &cuda)
{
    const Config &config = situation.config;
    const bool clangKnowsGpus = std::ranges::all_of(cuda.capabilities, [&](const Capability &capability) {
        return clangCanTarget(resolved.compiler.version, capability.version);
    });
    const bool clangCan = clangKnowsGpus && hasTrait(cuda.toolkit.version, trait::cudaSuitsUpstreamsClang);
    const bool automatic = resolved.compilerKind == CompilerKind::Clang
                           && (clangCan || !resolved.has(trait::pairsNvccWithClang));
    cuda.clangCompilesDeviceCode =
        config.has(key::compilerDevice) ? config.text(key::compilerDevice) == "clang" : automatic;
    resolved.choices[key::compilerDevice] =
        cuda.clangCompilesDeviceCode
            ? Choice{"clang", Tr::tr("Clang does both jobs, as for the official wheel.")}
            : Choice{"nvcc", Tr::tr("NVIDIA’s own compiler knows every GPU of its toolkit.")};
    if (resolved.release.clang.isNull())
        resolved.choices[key::compilerDevice].options = QStringList{"nvcc"};
}

void chooseCpu(const Situation &situation, Resolved &resolved)
{
    QString reason = Tr::tr("What every target’s CPU has.");
    const auto knowsFlags = [](const Machine &machine) { return machine.cpu.flags.has_value(); };
    if (situation.config.has(key::compilerCpu)) {
        resolved.cpu = situation.config.texts(key::compilerCpu);
        resolved.cpu.removeAll("portable");
    } else if (std::ranges::all_of(situation.targets, knowsFlags)) {
        // The build runs some of what it compiles, so the builder counts too.
        Situation everyone = situation;
        everyone.targets << resolved.builder;
        resolved.cpu = filtered(QStringList{"sse4.1", "sse4.2", "avx", "avx2", "fma"},
                                [&](const QString &set) { return targetsHave(everyone, set); });
    } else {
        reason = Tr::tr("A target’s CPU is unknown, so nothing is assumed of it.");
    }
    resolved.choices[key::compilerCpu] = {.value =
                                              resolved.cpu.isEmpty() ? "portable" : resolved.cpu.join(", "),
                                          .reason = reason,
                                          .items = resolved.cpu};
}

} // namespace

void resolveCompiler(const Situation &situation, Resolved &resolved)
{
    resolved.compilerKind = chooseKind(situation, resolved);
    resolved.compiler = chooseCompiler(situation, resolved);
    if (resolved.compiler.origin == Origin::Conda) {
        const QString gcc = libraryGccOf(resolved.compilerKind, resolved.compiler.version);
        resolved.cxxLibrary = condaTool(resolved, "libstdcxx", versionIn(gcc), {"libstdcxx-ng=" + gcc});
    }
    resolved.cxx11Abi = situation.config.isOn(key::compilerCxx11Abi);
    if (resolved.has(trait::usesOldAbi))
        resolved.cxx11Abi = resolved.cxx11Abi.value_or(false);
    if (resolved.cuda)
        chooseDeviceCompiler(situation, resolved, *resolved.cuda);
    chooseCpu(situation, resolved);

    const QStringList kinds =
        resolved.release.clang.isNull() ? QStringList{"gcc"} : QStringList{"gcc", "clang"};
    resolved.choices[key::compilerKind] = {.value = nameOf(resolved.compilerKind) + u' '
                                                    + resolved.compiler.version.toString(),
                                           .reason = choiceOf(resolved.compiler).reason,
                                           .options = kinds};
    resolved.choices[key::compilerPath] = {
        .value = resolved.compiler.origin == Origin::Installed ? resolved.compiler.path : QString(),
        .options = mapped(known(resolved.builder.compilers), &Compiler::path)};
    resolved.choices[key::compilerVersion] = {.value = resolved.compiler.version.toString()};
    resolved.choices[key::compilerCxx11Abi] =
        resolved.has(trait::usesOldAbi) ? Choice{Tr::tr("off"), Tr::tr("As its makers build it.")}
                                        : Choice{Tr::tr("on"), Tr::tr("The compiler’s own default.")};
}

} // namespace tfb
