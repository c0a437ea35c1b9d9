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
    // With hermetic CUDA, upstream calls GCC experimental.
    const bool clangCompilesForGpus = resolved.cuda && config.text(key::compilerDevice) == "clang";
    return resolved.cudaIsHermetic() || clangCompilesForGpus ? CompilerKind::Clang : CompilerKind::Gcc;
}

bool compilerFits(const Resolved &resolved, const Version &version)
{
    if (resolved.compilerKind == CompilerKind::Clang) {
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

Tool condaCompiler(const Resolved &resolved)
{
    // Its old C library keeps the wheel's needs low, whatever the builder has.
    const QString sysroot = "sysroot_" + resolved.platform.condaSubdir + "=2.17";
    const QString gxx = "gxx_impl_" + resolved.platform.condaSubdir + u'=';
    if (resolved.compilerKind == CompilerKind::Clang) {
        const Version clang = resolved.release.clang;
        if (clang.isNull())
            return {.origin = Origin::Missing, .path = "/usr/bin/clang"};
        const QString library = hasTrait(clang, trait::clangNeedsOlderLibstdcxx) ? gxx + "11" : gxx + "12";
        return condaTool(resolved, "clang", clang,
                         {"clangxx=" + clang.toString(), "lld=" + clang.toString(), library, sysroot},
                         "bin/clang");
    }
    for (int major = 14; major >= 7; --major) {
        if (compilerFits(resolved, Version(major)))
            return condaTool(resolved, "gcc", Version(major), {gxx + QString::number(major), sysroot},
                             "bin/" + resolved.platform.condaTriplet() + "-gcc");
    }
    return {.origin = Origin::Missing, .path = "/usr/bin/gcc"};
}

Tool chooseCompiler(const Situation &situation, const Resolved &resolved)
{
    if (const auto named = namedCompiler(situation, resolved))
        return {.origin = Origin::Installed, .version = named->version, .path = named->path};
    if (situation.config.has(key::compilerPath))
        return {.origin = resolved.builder.compilers && !resolved.builderIsPredicted ? Origin::Missing
                                                                                     : Origin::Installed,
                .path = situation.config.text(key::compilerPath)};
    if (resolved.era.hermeticCompiler && resolved.compilerKind == CompilerKind::Clang)
        return {.origin = Origin::Bazel, .version = resolved.release.clang};

    const QList<Compiler> usable = filtered(known(resolved.builder.compilers), [&](const Compiler &compiler) {
        return compiler.kind == resolved.compilerKind && compiler.compilesCxx
               && compilerFits(resolved, compiler.version);
    });
    if (usable.isEmpty())
        return condaCompiler(resolved);
    const Compiler newest = std::ranges::max(usable, {}, &Compiler::version);
    return {.origin = Origin::Installed, .version = newest.version, .path = newest.path};
}

void chooseDeviceCompiler(const Situation &situation, Resolved &resolved, CudaStack &cuda)
{
    const Config &config = situation.config;
    const bool isClang = resolved.compilerKind == CompilerKind::Clang;
    const bool clangKnowsGpus = std::ranges::all_of(cuda.capabilities, [&](const Capability &capability) {
        return clangCanTarget(resolved.compiler.version, capability.version);
    });
    const bool askedForClang = config.has(key::compilerKind) || config.has(key::compilerPath);

    const bool automatic =
        isClang && (!resolved.has(trait::pairsNvccWithClang) || (askedForClang && clangKnowsGpus));
    cuda.clangCompilesDeviceCode =
        config.has(key::compilerDevice) ? config.text(key::compilerDevice) == "clang" : automatic;
    resolved.choices[key::compilerDevice] =
        cuda.clangCompilesDeviceCode
            ? Choice{"clang", Tr::tr("The compiler that you chose can do both jobs.")}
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
    resolved.choices[key::compilerCxx11Abi] = {.value = Tr::tr("on"),
                                               .reason = Tr::tr("The compiler’s own default.")};
}

} // namespace tfb
