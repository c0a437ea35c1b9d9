#include "official/Fetching.h"

#include "base/Files.h"
#include "install/Fit.h"
#include "official/OfficialReleases.h"
#include "official/ReadyCaches.h"

namespace tfb {
namespace {

constexpr auto indexStage = "index";
constexpr auto fetchStage = "fetch";

std::optional<Artifact> storedWheel(const Folders &folders, const Version &release, const Version &python)
{
    const Library library(folders);
    // One that is damaged is fetched again, which mends it.
    return firstThat(library.list().artifacts, [&](const Artifact &wheel) {
        const Version own = pythonFor(wheel.info);
        return wheel.isOfficial() && wheel.info.version == release.toString()
               && (own.isNull() || own == python) && QFileInfo(wheel.path).size() == wheel.size;
    });
}

} // namespace

Version pythonFor(const OfficialWheel &release, const Machine &machine)
{
    const auto installed = firstThat(known(machine.pythons), [&](const Python &python) {
        return release.python.contains(majorMinor(python.version));
    });
    return installed ? majorMinor(installed->version) : release.python.constLast();
}

WheelInfo infoOf(const OfficialWheel &release)
{
    return {.name = release.package,
            .version = release.version.toString(),
            .capabilities = release.capabilities,
            .cuda = release.cuda,
            .glibc = release.glibc,
            .cpu = release.needsAvx() ? QStringList{"avx"} : QStringList(),
            .holdsTensorFlow = true};
}

Fetching::Fetching(Order order)
    : m_order(std::move(order))
{
    choose();
    m_asksIndex = !m_wheel || m_order.config.version(key::tensorflowVersion).segmentCount() < 3;
}

void Fetching::choose()
{
    const Config &config = m_order.config;
    const Folders &folders = m_order.installation.folders;
    m_release = OfficialReleases(folders).find(config.version(key::tensorflowVersion));
    m_wheel.reset();
    if (!m_release)
        return;
    m_python = config.has(key::pythonVersion) ? majorMinor(config.version(key::pythonVersion))
                                              : pythonFor(*m_release, m_order.host);
    m_wheel = storedWheel(folders, m_release->version, m_python);
}

QString Fetching::folder() const
{
    return m_order.installation.folders.cache + "/scratch/fetched";
}

WheelInfo Fetching::info() const
{
    if (m_wheel)
        return m_wheel->info;
    return m_release ? infoOf(*m_release) : WheelInfo();
}

Findings Fetching::check() const
{
    const Config &config = m_order.config;
    Findings findings;
    // Until the index has been asked, it may know more than we do.
    const QString wanted = config.text(key::tensorflowVersion);
    const bool isNoRelease =
        wanted != "latest" && config.version(key::tensorflowVersion).toString() != wanted;
    const bool mayBeNewer =
        !m_hasAskedIndex && config.version(key::tensorflowVersion) > table<OfficialWheel>().last().version;
    if (!m_release || isNoRelease)
        findings << Finding{
            .kind = "no-official-wheel",
            .severity = mayBeNewer && !isNoRelease ? Severity::Warning : Severity::Error,
            .message = Sentence("no-official-wheel", "No official wheel of TensorFlow %1 for GPUs is known.")
                           .arg(wanted),
            .key = key::tensorflowVersion.name()};
    else if (!m_release->python.contains(m_python))
        findings << Finding{
            .kind = "wheel-platform-mismatch",
            .message =
                Sentence("no-wheel-for-python", "TensorFlow %1 has wheels for Python %2, but not for %3.")
                    .arg(m_release->version.toString(), listed(m_release->python), m_python.toString()),
            .key = key::pythonVersion.name()};
    return findings;
}

void Fetching::plan(Plan &plan) const
{
    const QString program = m_order.installation.program;
    if (m_asksIndex)
        plan.steps << Step{.id = "ask-index",
                           .title = Sentence("ask-index", "Ask the package index for releases"),
                           .stage = indexStage,
                           .place = Place::Host,
                           .argv = {program, "list-wheels"},
                           .usersEnvironment = true};
    const OfficialWheel release = m_release.value_or(OfficialWheel());
    // The index may have a later one than the library.
    if (!m_wheel || m_hasFetched || (m_asksIndex && !m_hasAskedIndex))
        plan.steps << Step{.id = "fetch",
                           .title = Sentence("fetch-official", "Fetch the official wheel"),
                           .stage = fetchStage,
                           .place = Place::Host,
                           .argv = {program, "fetch-wheel",
                                    release.package + "==" + release.version.toString(), m_python.toString(),
                                    folder()},
                           .usersEnvironment = true};

    const auto texts = [](const QList<Version> &versions) { return mapped(versions, &Version::toString); };
    plan.choices[key::tensorflowVersion.name()] = {
        .value = release.version.toString(),
        .options =
            texts(mapped(OfficialReleases(m_order.installation.folders).all(), &OfficialWheel::version))};
    plan.choices[key::pythonVersion.name()] = {.value = m_python.toString(),
                                               .options = texts(release.python)};
    plan.provisional = !m_wheel;
}

void Fetching::learn(const QString &stage, const QString &build)
{
    if (stage == indexStage) {
        m_hasAskedIndex = true;
        choose();
    } else if (stage == fetchStage) {
        const WheelInfo expected = info();
        const Config config = Config::parse(patchOf({{key::method, nameOf(Method::Official)},
                                                     {key::name, m_order.config.name()},
                                                     {key::tensorflowVersion, expected.version},
                                                     {key::pythonVersion, m_python.toString()}}));
        m_wheel = Library(m_order.installation.folders)
                      .addWheel(matchingPaths(folder(), "*.whl").value(0),
                                Provenance{.build = build, .config = config.json(), .cpu = expected.cpu});
        m_hasFetched = true;
        removeFolders({folder()});
        trimReadyCaches(m_order.installation.folders);
    }
}

} // namespace tfb
