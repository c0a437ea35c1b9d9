#pragma once

#include "config/Import.h"

#include <QRegularExpression>

namespace tfb {

/// The configuration that a recipe adds up to, with all that was not understood of it.
class Draft
{
public:
    explicit Draft(QString path);

    qint64 line = 0; ///< that is being read
    bool concernsTensorFlow = false;
    QJsonObject features;
    QStringList cpu;
    QMap<qint64, QString> optimisationFlags; ///< by line; they count only with --config=opt
    bool builds = false;
    bool usesOptimisationFlags = false;

    void note(const QString &message);
    void notUnderstood(const QString &text);

    /// A value that the key does not take is noted.
    void set(Key key, const QJsonValue &value);
    QJsonValue value(Key key) const { return m_values.value(key); }
    void add(Key key, const QString &item);
    /// A release, a branch or a commit.
    void setSource(const QString &ref);
    bool hasSource() const;
    void addPatch(const QString &file);
    void readCompilerFlags(const QString &flags);

    /// Throws InputError if the file was no recipe for TensorFlow.
    Import finish();

private:
    QString m_path;
    Settings m_values;
    Findings m_notes;
};

inline QRegularExpressionMatch search(const QString &text, const QString &pattern)
{
    return QRegularExpression(pattern).match(text);
}

/// Whether it depends on what only a run would know.
inline bool isComputed(const QString &text)
{
    return text.contains(u'$') || text.contains(u'`');
}

void readVariable(Draft &draft, const QString &name, const QString &value);
/// The options and targets of `bazel build`, or of a line of a .bazelrc.
void readBazelArguments(Draft &draft, QStringList arguments);

} // namespace tfb
