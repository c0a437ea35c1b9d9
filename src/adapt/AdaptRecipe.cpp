#include "adapt/AdaptRecipe.h"

#include "adapt/Adaptable.h"
#include "base/CachePart.h"
#include "base/Files.h"
#include "base/JsonFile.h"
#include "install/CudaChoice.h"
#include "install/Fit.h"
#include "knowledge/Cuda.h"
#include "knowledge/NvidiaPackages.h"
#include "official/ReadyCaches.h"
#include "run/InstallStep.h"

#include <QJsonDocument>

namespace tfb {
namespace {

constexpr auto toolsStage = "tools";
constexpr auto adaptStage = "adapt";

} // namespace

/// A file from one of NVIDIA's packages. They may not be passed on, so each user fetches them.
struct AdaptRecipe::Tool
{
    QString name;
    QString requirement;
    QString file;
};

AdaptRecipe::AdaptRecipe(const Order &order, RunningBuild *build)
    : m_order(order)
    , m_build(build)
    , m_targets(mapped(order.config.capabilities(), &Capability::version))
{
    if (m_targets.isEmpty()) {
        for (const Machine &target : order.targets)
            m_targets += target.capabilities();
    }
    m_targets = sortedUnique(m_targets);
    if (build != nullptr) {
        const CacheParts parts(order.installation.folders);
        for (const CachePart &part : {parts.scratch, parts.downloads, parts.machineCode})
            claim(part);
    }
    if (order.config.has(key::tensorflowWheel))
        takeNamedWheel();
    else
        m_fetching.emplace(order);
}

void AdaptRecipe::takeNamedWheel()
{
    const Library library(m_order.installation.folders);
    const QString reference = m_order.config.text(key::tensorflowWheel);
    try {
        // A file is kept, so that the record leads to it.
        if (!reference.startsWith(u'/'))
            m_named = library.find(reference);
        else
            m_named = m_build != nullptr ? library.addWheel(reference) : library.describe(reference);
    } catch (const InputError &problem) {
        m_problems << Finding{
            .kind = "cannot-adapt", .message = problem.message(), .key = key::tensorflowWheel.name()};
    }
}

WheelInfo AdaptRecipe::info() const
{
    return m_fetching ? m_fetching->info() : m_named.value_or(Artifact()).info;
}

Findings AdaptRecipe::check() const
{
    Findings findings =
        m_problems + sourceOnlyKeysIn(m_order.config) + (m_fetching ? m_fetching->check() : Findings());
    if (hasError(findings) || info().name.isEmpty())
        return findings;
    findings += checkAdapting(info(), m_targets);
    for (const Machine &target : m_order.targets) {
        // With capabilities of its own, the configuration may be meant for some other machine.
        if (std::ranges::none_of(target.capabilities(),
                                 [this](const Version &gpu) { return m_targets.contains(gpu); }))
            continue;
        findings += driverObstacles(job().toolkit, target)
                    + filtered(fitOnMachine(info(), target),
                               [](const Finding &finding) { return finding.severity == Severity::Error; });
    }
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    return findings;
}

QList<AdaptRecipe::Tool> AdaptRecipe::tools() const
{
    const auto tool = [this](const QString &part, const Version &toolkit, const QString &name) {
        const QString requirement =
            NvidiaPackage{.name = part}.distributionFor(toolkit) + "==" + toolkit.toString() + ".*";
        return Tool{name, requirement,
                    CacheParts(m_order.installation.folders).downloads.path + u'/' + shortHash({requirement})
                        + u'/' + name};
    };
    // The oldest that will do, whose code the most drivers can load.
    const Version toolkit = assemblerFor(info().cuda, unservedBy(info(), m_targets));
    const Version packer = std::max(toolkit, firstWith(trait::cudaNvFatbinChoosesPacking));
    return {tool("cuda-nvcc", toolkit, "ptxas"),
            tool("nvfatbin", packer, "libnvfatbin.so." + QString::number(packer.majorVersion()))};
}

AdaptJob AdaptRecipe::job() const
{
    const CacheParts parts(m_order.installation.folders);
    const QList<Tool> both = tools();
    return {.wheel = input().value_or(Artifact()).path,
            .info = info(),
            .targets = m_targets,
            .toolkit = versionIn(both.first().requirement.section("==", 1)),
            .ptxas = both.first().file,
            .nvFatbin = both.last().file,
            .cache = parts.machineCode.path,
            .folder = parts.scratch.path + "/adapted",
            .memoryMiB = m_order.config.value(key::resourcesMemoryMiB)
                             .toInteger(spareMemoryMiB(m_order.host.memoryMiB.value_or(0)))};
}

Plan AdaptRecipe::plan() const
{
    const QString program = m_order.installation.program;
    AdaptJob work = job();
    const qint64 limitMiB = work.memoryMiB;
    // The step itself holds a container for each job, and pieces of a library.
    work.memoryMiB = std::max(limitMiB / 2, limitMiB - 512);
    const int cores = std::max(1, m_order.host.cpu.cores);
    const int jobs = m_order.config.value(key::resourcesJobs).toInt(cores);

    Plan plan{.files = {{"job.json", QString::fromUtf8(QJsonDocument(toJson(work).toObject()).toJson())}},
              .filesFolder = folderOf(work.folder) + "/adapt-plan",
              .provisional = false};
    if (m_fetching)
        m_fetching->plan(plan);
    for (const Tool &tool : tools())
        plan.steps << Step{.id = "get-" + tool.name.section(u'.', 0, 0),
                           .title = Sentence("get-nvidias-tool", "Get NVIDIA’s %1").arg(tool.name),
                           .stage = toolsStage,
                           .place = Place::Host,
                           .argv = {program, "fetch-tool", tool.requirement, tool.file},
                           .usersEnvironment = true};
    plan.steps << Step{
        .id = "adapt",
        .title = Sentence("adapt", "Make machine code from the wheel’s PTX"),
        .stage = adaptStage,
        .place = Place::Host,
        .argv = {program, "adapt-wheel", plan.filesFolder + "/job.json", "--jobs=" + QString::number(jobs)},
        // libzip takes the members' times through local time.
        .env = {{"TZ", "UTC"}},
        .usersEnvironment = true,
        .limits = {.memoryMiB = limitMiB, .cores = cores, .spared = "adapt-wheel"},
        .jobs = {.count = jobs, .option = "--jobs="},
        .progressPattern = adaptProgressPattern,
        .retries = {{"compiler-out-of-memory", Retry::WithFewerJobs}}};
    if (!m_order.installInto.isEmpty())
        plan.steps << installStep(program, m_result, m_order.installInto);

    plan.choices[key::tensorflowWheel.name()] = {.value = m_fetching ? Tr::tr("the official one")
                                                                     : info().properFileName()};
    plan.choices[key::cudaCapabilities.name()] = {
        .value = listed(m_targets),
        .options = mapped(filtered(table<Architecture>(),
                                   [](const Architecture &row) { return row.version >= Version(8, 0); }),
                          [](const Architecture &row) { return row.version.toString(); }),
        .items = mapped(m_targets, &Version::toString)};
    plan.choices[key::resourcesJobs.name()] = {.value = QString::number(jobs)};
    plan.choices[key::resourcesMemoryMiB.name()] = {.value = QString::number(limitMiB)};
    return plan;
}

void AdaptRecipe::learn(const QString &stage, const Plan &)
{
    if (m_fetching)
        m_fetching->learn(stage, m_build->record.id);
    m_build->record.release = versionIn(info().version);
    if (stage == adaptStage)
        deliver();
}

void AdaptRecipe::deliver()
{
    const AdaptJob done = job();
    const auto report = readJsonFileAs<AdaptReport>(done.reportFile());
    const Library library(m_order.installation.folders);
    const Artifact original = input().value_or(Artifact());
    const Provenance earlier = library.provenance(original).value_or(Provenance());

    Settings settled{{key::cudaCapabilities, toJson(m_targets)}};
    if (m_fetching)
        settled.insert({{key::tensorflowVersion, original.info.version},
                        {key::pythonVersion, toJson(pythonFor(original.info))}});
    else
        settled.insert(key::tensorflowWheel, original.sha256);
    const Artifact made = library.addInspected(report.wheel, report.info,
                                               Provenance{.build = m_build->record.id,
                                                          .config = m_order.config.json(),
                                                          .settled = patchOf(settled),
                                                          .cpu = original.info.cpu,
                                                          .cuda = original.info.cuda,
                                                          .cudnn = original.info.cudnn,
                                                          .runtime = earlier.runtime,
                                                          .plan = toJson(plan()).toObject()});
    removeFolders({done.folder});
    m_result = made.sha256;
    m_build->record.artifacts = {{made.path, made.sha256}};
    m_build->log.say("==> " + Sentence("in-the-library", "In the library: %1").arg(made.path).text());
    for (const Finding &remark : report.findings)
        m_build->note(remark);
    trimReadyCaches(m_order.installation.folders);
}

Findings AdaptRecipe::explain(const Findings &causes) const
{
    const std::optional<StepRecord> step = m_build->record.runningStep();
    const QString file = job().reportFile();
    return step && step->id == "adapt" && QFile::exists(file) ? readJsonFileAs<AdaptReport>(file).findings
                                                              : causes;
}

} // namespace tfb
