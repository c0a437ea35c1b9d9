#include "support/MockIndex.h"

namespace tfb::test {

MockIndex::MockIndex(const Sandbox &sandbox, QString folder)
    : m_sandbox(sandbox)
    , m_folder(std::move(folder))
{
    makeFolder(sandbox.path(m_folder));
}

QString MockIndex::address() const
{
    return "file://" + m_sandbox.path(m_folder);
}

QString MockIndex::add(const MockWheel &wheel, const QString &published) const
{
    MockWheel spelled = wheel;
    spelled.name.replace(u'-', u'_');
    return addFile(wheel.name, makeWheel(m_sandbox, spelled),
                   "data-upload-time=\"" + published + "T12:00:00Z\"");
}

QString MockIndex::addFile(const QString &name, const QString &path, const QString &attributes) const
{
    const QString folder = m_sandbox.path(m_folder) + u'/' + normalisedName(name);
    const QString copy = folder + u'/' + fileNameOf(path);
    const QString link = QString("<a href=\"%1#sha256=%2\" %3>%1</a>\n")
                             .arg(fileNameOf(path), copyFile(path, copy), attributes);
    const QString page = readTextIfAny(folder + "/index.html");
    writeFile(folder + "/index.html", ((page.isEmpty() ? "<!DOCTYPE html>\n" : page) + link).toUtf8());
    return copy;
}

Variables MockIndex::settings() const
{
    return {{"PIP_INDEX_URL", address()},
            {"PIP_EXTRA_INDEX_URL", ""},
            {"PIP_FIND_LINKS", ""},
            {"PIP_CONFIG_FILE", ""}};
}

} // namespace tfb::test
