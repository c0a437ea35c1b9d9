#pragma once

#include "app/App.h"
#include "base/Files.h"
#include "base/JsonFile.h"

#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

/// Makes a test class known to the test program, under its name.
#define TFB_TEST(Class) static const bool registered##Class = tfb::test::registerTest<Class>(#Class)

namespace tfb::test {

bool registerTest(const char *name, const std::function<std::unique_ptr<QObject>()> &make) noexcept;

template <class Class>
bool registerTest(const char *name) noexcept
{
    return registerTest(name, [] { return std::make_unique<Class>(); });
}

/// Makes the whole program count as skipped.
void noteSkipped();

/// What tfbuilder-cli answered.
struct Answer
{
    int code = 0;
    QString output;
    QString errors;

    static Answer of(const Outcome &outcome);
    QJsonObject json() const { return QJsonDocument::fromJson(output.toUtf8()).object(); }
    Findings findings() const { return fromJson<Findings>(json().value("findings")); }
    /// For a failure's message.
    QByteArray tail() const { return (errors.right(2500) + output.right(1200)).toUtf8(); }
};

/// A folder of its own, with a TF Builder home inside.
class Sandbox
{
public:
    explicit Sandbox(QString home = "home");
    ~Sandbox();
    Q_DISABLE_COPY_MOVE(Sandbox)

    QString path(const QString &name = {}) const;
    /// A text that starts with "#!" is made executable. Returns the path.
    QString write(const QString &name, const QString &text = {}) const;
    void link(const QString &name, const QString &target) const;
    QString writeConfig(const QJsonObject &config) const;

    Installation installation() const;
    Variables environment() const;
    Answer cli(const QStringList &arguments, const Variables &more = {}, const QString &input = {}) const;
    /// Runs a shell command in the folder.
    Outcome shell(const QString &command) const;

private:
    QTemporaryDir m_folder;
    QString m_home;
};

/// JSON in which single quotes stand for double ones.
QJsonObject objectOf(QString json);
Config configOf(const QString &json);
QStringList kindsOf(const Findings &findings);

/// The message of the Error that the function throws; empty if it throws none.
QString errorOf(const std::function<void()> &function);

} // namespace tfb::test

using namespace tfb;
using namespace tfb::test;

#define VERIFY_CONTAINS(whole, part)                                                                         \
    do {                                                                                                     \
        const auto &evaluated = (whole);                                                                     \
        QVERIFY2(evaluated.contains(part), qPrintable(QDebug::toString(evaluated).left(3000)));              \
    } while (false)

#define VERIFY_FINE(call)                                                                                    \
    do {                                                                                                     \
        const Answer &answered = (call);                                                                     \
        QVERIFY2(answered.code == 0, answered.tail().constData());                                           \
    } while (false)
