#include "secrets/Privacy.h"

#include "knowledge/BuildVariables.h"

#include <QDir>

#include <pwd.h>
#include <unistd.h>

namespace tfb {
namespace {

/// In quotes, or up to a space.
constexpr auto valuePattern = R"re((?:"(?:\\.|[^"\\\n])*"|'[^'\n]*'|\\.|\S)+)re";

struct Rule
{
    Rule(const QString &pattern, QString replacement)
        : pattern(QString(pattern).replace("VALUE", valuePattern), QRegularExpression::CaseInsensitiveOption)
        , replacement(std::move(replacement))
    {
    }

    QRegularExpression pattern;
    QString replacement;
};

const QList<Rule> &secretRules()
{
    static const QString secretWord = "(?:authorization|_header|cookie|credentials?|passw(?:or)?d|passphrase|"
                                      "token|secret|(?:api|access|private|secret)[_-]?key)";
    static const QList<Rule> rules{
        // A login in an address, whose password may hold anything; and in a proxy without a scheme.
        {R"((?<=://)(?:[^\s/:]*:\S*|[^\s/]*)@)", ""},
        {R"((?<![^\s="'])[^\s:=/"']+:\S+@(?!sha256:)(?=[\w.-]+:\d))", ""},
        // Signed addresses, and conda's tokens.
        {R"((://[^\s?"']*\?)[^\s"']+)", R"(\1[hidden])"},
        {R"((://[^\s"']*?/t/)[^/\s]+)", R"(\1[hidden])"},
        {u'(' + secretWord + R"(["']?[ \t]*[=:] ?)[^\n]*)", R"(\1[hidden])"},
        {R"((\s--?[\w-]*(?:pass|pwd|)" + secretWord + R"()[ \t]+|\bpassword[ \t]+|\bBearer )VALUE)",
         R"(\1[hidden])"},
        {R"((\s(?:-u|--(?:proxy-)?user)[ \t=]*)(?=\S*:|["'][^\n]*:)VALUE)", R"(\1[hidden])"},
        {R"((\b(?:login|sshpass)\b[^\n]*?\s-p[ \t]*)VALUE)", R"(\1[hidden])"},
        {R"((\s(?:(?-i:-H)|--header)[ \t=]*["']?[\w-]+: ?)[^"'\n]+)", R"(\1[hidden])"},
        {R"((\w(?:pass|pwd)=)VALUE)", R"(\1[hidden])"},
        // Tokens that say what they are.
        {R"(\b(?:gh[opsur]_|github_pat_|glpat-|hf_|nvapi-|pypi-|(?-i)AKIA)[\w-]{16,})", "[hidden]"},
    };
    return rules;
}

// A shell's variable, one that Bazel is told to pass on, or one in JSON.
QString withoutUnknownVariables(const QString &text)
{
    static const QRegularExpression assignment(
        QString(
            R"re((?|(?<![\w-])([A-Z_][A-Z0-9_]*)=|(?<=_env[= ])(\w+)=|(?<=export )(\w+)=|"([A-Z][A-Z0-9_]*)": ?)()re")
        + valuePattern + u')');
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : assignment.globalMatch(text)) {
        result +=
            text.sliced(done, match.capturedStart(2) - done)
            + (isBuildVariable(match.captured(1)) ? withoutUnknownVariables(match.captured(2)) : "[hidden]");
        done = match.capturedEnd(2);
    }
    return result + text.sliced(done);
}

} // namespace

QString withoutSecrets(QString text)
{
    for (const Rule &rule : secretRules())
        text.replace(rule.pattern, rule.replacement);
    return withoutUnknownVariables(text);
}

QString withoutNames(QString text)
{
    static const QRegularExpression otherHome(R"((?<![\w.-])(?:/var)?/home/[^/\s]+|(?<=_bazel_)[\w.-]+)");
    // Windows allows spaces in the name.
    static const QRegularExpression windowsHome(
        R"((?:/mnt/[a-z]/|\b[a-z]:\\+)Users[/\\]+(?:[^/\\\n:"']{1,40}(?=[/\\])|[^/\\\s]+))",
        QRegularExpression::CaseInsensitiveOption);
    for (const QString &home : {QDir::home().canonicalPath(), QDir::homePath()}) {
        if (home.size() > 1)
            text.replace(home, "~");
    }
    text.replace(otherHome, "~").replace(windowsHome, "~");
    const passwd *account = ::getpwuid(::getuid()); // NOLINT(concurrency-mt-unsafe): no other thread asks
    for (const QString &name :
         {QString::fromUtf8(account ? account->pw_name : ""), qEnvironmentVariable("USER")}) {
        if (!name.isEmpty() && name != "root")
            text.replace(
                QRegularExpression("(?<![[:alnum:]])" + QRegularExpression::escape(name) + "(?![[:alnum:]])"),
                "USER");
    }
    return text;
}

} // namespace tfb
