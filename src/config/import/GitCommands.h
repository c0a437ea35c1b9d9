#pragma once

#include "config/import/Draft.h"

namespace tfb {

/// Follows which repository a recipe is in, so that only what it does to TensorFlow's counts.
class GitCommands
{
public:
    explicit GitCommands(Draft &draft);

    void enter(const QString &folder);
    /// The arguments after "git". False if they were not understood.
    bool read(QStringList arguments, const QString &input);
    /// An address in any command: a release's archive, or Bazel's. False if it is neither.
    bool readAddress(const QString &address);
    /// The options and files of `patch` or `git apply`.
    bool readPatch(const QStringList &arguments, const QString &input);

private:
    bool readClone(const QStringList &arguments);
    bool checkOut(const QStringList &arguments);
    void setRepository(const QString &address);

    Draft &m_draft;
    QStringList m_otherFolders;
    bool m_isElsewhere = false;
    QString m_fetched;
};

} // namespace tfb
