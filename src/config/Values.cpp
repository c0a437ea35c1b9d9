#include "config/Values.h"

#include "base/Files.h"
#include "knowledge/Capability.h"
#include "knowledge/Profile.h"

#include <QRegularExpression>

#include <numeric>

namespace tfb {
namespace {

[[noreturn]] void refuse(const KeyInfo &key, const QString &expected)
{
    throw InputError(Tr::tr("“%1” must be %2.").arg(key.name(), expected));
}

bool matches(const QString &text, const QString &pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).hasMatch();
}

// A configuration is exported, recorded and shown, so it is no place for a secret.
void refuseSecrets(const KeyInfo &key, const QString &text)
{
    static const QRegularExpression secret(
        R"(https?://[^/\s]*@|://[^/\s:]*:[^/\s]*@|(^|=)[^/\s:=]+:[^/\s]+@(?!sha256:)[\w.-]+:\d|^--(remote|bes)\w*_header)"
        R"(|(?i)(PASSW(OR)?D|TOKEN|SECRET|API_?KEY)(_\w+)?=.)");
    if (secret.match(text).hasMatch())
        throw InputError(Tr::tr("“%1” holds a login, which would be copied into logs and exports. Keep it "
                                "under Logins instead.")
                             .arg(key.name()));
}

QString textOf(const KeyInfo &key, const QJsonValue &value)
{
    if (!value.isString())
        refuse(key, Tr::tr("text in quotes"));
    const QString text = value.toString().trimmed();
    if (std::ranges::any_of(text, [](QChar letter) { return letter.category() == QChar::Other_Control; }))
        refuse(key, Tr::tr("one line of text"));
    // First, since the next message repeats the text.
    if (key != key::name)
        refuseSecrets(key, text);
    if (!text.isEmpty() && !key.pattern.isEmpty() && !matches(text, key.pattern))
        throw InputError(Tr::tr("“%1” is not a possible value of “%2”.").arg(text.left(80), key.name()));
    return text;
}

QString versionTextOf(const KeyInfo &key, const QJsonValue &value)
{
    if (value.isDouble()) {
        throw InputError(Tr::tr("“%1” must be in quotes, because the number 2.10 cannot be told from 2.1.")
                             .arg(key.name()));
    }
    return textOf(key, value).toLower();
}

QString versionOf(const KeyInfo &key, const QJsonValue &value)
{
    const QString text = versionTextOf(key, value);
    const bool isRelease = key.form == Form::Release;
    if (text.isEmpty()
        || (isRelease && (text == "latest" || mapped(profiles().mid(1), &Profile::name).contains(text))))
        return text;
    if (!matches(text, isRelease ? R"(v?\d{1,4}\.\d{1,4}(\.\d{1,4}(-(rc|alpha|beta)\d+)?)?)"
                                 : R"(v?\d{1,4}(\.\d{1,4}){0,3})"))
        refuse(key, Tr::tr("a version such as \"%1\"").arg(isRelease ? "2.16.2" : "12.2"));
    return text.mid(text.startsWith(u'v') ? 1 : 0);
}

QJsonArray itemsOf(const QJsonValue &value)
{
    return value.isArray() ? value.toArray() : QJsonArray{value};
}

QStringList textsOf(const KeyInfo &key, const QJsonValue &value)
{
    QStringList texts;
    const QJsonArray items = itemsOf(value);
    for (const auto &item : items)
        texts << textOf(key, item);
    texts.removeAll(QString());
    return texts;
}

// A list may also be one text with commas or spaces.
QStringList wordsOf(const KeyInfo &key, const QJsonValue &value)
{
    static const QRegularExpression separator(R"([,;\s]+)");
    QStringList words;
    const QJsonArray items = itemsOf(value);
    for (const auto &item : items)
        words += (key.form == Form::Capabilities ? versionTextOf(key, item) : textOf(key, item).toLower())
                     .split(separator, Qt::SkipEmptyParts);
    return words;
}

QStringList optionsOf(const KeyInfo &key, QStringList words)
{
    for (const QString &word : std::as_const(words)) {
        if (!key.options.contains(word))
            throw InputError(Tr::tr("“%1” cannot be “%2”; the choices are %3.")
                                 .arg(key.name(), word, key.options.join(", ")));
    }
    words.removeDuplicates();
    return words;
}

QStringList capabilitiesOf(const KeyInfo &key, const QJsonValue &value)
{
    QStringList capabilities;
    for (const QString &word : wordsOf(key, value)) {
        const auto capability = Capability::parse(word);
        if (!capability)
            throw InputError(
                Tr::tr("“%1” is not a compute capability such as \"8.6\" or \"compute_86\".").arg(word));
        capabilities << capability->toString();
    }
    capabilities.removeDuplicates();
    return capabilities;
}

QJsonValue cpuOf(const KeyInfo &key, const QJsonValue &value)
{
    QStringList words = wordsOf(key, value);
    if (words == QStringList{"portable"} || words == QStringList{"native"}
        || (value.isArray() && words.isEmpty()))
        return words.value(0, "portable");
    return toJson(optionsOf(key, words.replaceInStrings("_", ".")));
}

QJsonObject objectOf(const KeyInfo &key, const QJsonValue &value)
{
    if (!value.isObject())
        refuse(key, Tr::tr("an object in braces"));
    return value.toObject();
}

QJsonObject featuresOf(const KeyInfo &key, const QJsonValue &value)
{
    const QStringList names = mapped(upstream().features, &Feature::name);
    const QJsonObject given = objectOf(key, value);
    QJsonObject features;
    for (auto entry = given.begin(); entry != given.end(); ++entry) {
        const QString name = entry.key().toLower();
        if (!names.contains(name)) {
            const bool belongsToCuda = name == "nccl" || name == "tensorrt";
            throw InputError(
                Tr::tr("“%1” is not a known key. Did you mean “%2”?")
                    .arg("features." + entry.key(),
                         belongsToCuda ? "cuda." + name : "features." + nearestWord(name, names)));
        }
        const QByteArray dotted = "features." + name.toUtf8();
        if (!entry->isBool())
            refuse({{.dotted = dotted.constData(), .form = Form::Switch}}, Tr::tr("true or false"));
        features.insert(name, entry.value());
    }
    return features;
}

QJsonObject variablesOf(const KeyInfo &key, const QJsonValue &value)
{
    const QJsonObject variables = objectOf(key, value);
    for (auto entry = variables.begin(); entry != variables.end(); ++entry) {
        if (!matches(entry.key(), "[A-Za-z_][A-Za-z0-9_]*"))
            throw InputError(Tr::tr("“%1” cannot be the name of an environment variable.").arg(entry.key()));
        const QByteArray dotted = "environment." + entry.key().toUtf8();
        const KeyInfo variable{{.dotted = dotted.constData(), .form = Form::Text}};
        refuseSecrets(variable, entry.key() + u'=' + textOf(variable, entry.value()));
    }
    return variables;
}

QJsonValue spelled(const KeyInfo &key, const QJsonValue &value, const QString &folder)
{
    static const QRegularExpression hash(R"(\A[0-9a-fA-F]+\z)");
    const auto located = [&](const QString &path) {
        return path.isEmpty() ? path : absolutePath(path, folder);
    };
    switch (key.form) {
    case Form::Text:
        return key == key::tensorflowWheel && !textOf(key, value).contains(hash) ? located(textOf(key, value))
                                                                                 : textOf(key, value);
    case Form::Texts:
        return toJson(textsOf(key, value));
    case Form::File:
    case Form::Folder:
        return located(textOf(key, value));
    case Form::Files:
        return toJson(mapped(textsOf(key, value), located));
    case Form::Version:
    case Form::Release:
        return versionOf(key, value);
    case Form::Capabilities:
        return toJson(capabilitiesOf(key, value));
    case Form::Cpu:
        return cpuOf(key, value);
    case Form::Switch:
        if (!value.isBool())
            refuse(key, Tr::tr("true or false"));
        return value;
    case Form::SwitchOrVersion:
        return value.isBool() ? value : versionOf(key, value);
    case Form::Count:
        if (value.toInt() < 1)
            refuse(key, Tr::tr("a whole number above 0, without quotes"));
        return value;
    case Form::OneOf:
        return value == "" ? value : optionsOf(key, {textOf(key, value).toLower()}).constFirst();
    case Form::SomeOf:
        return toJson(optionsOf(key, wordsOf(key, value)));
    case Form::Features:
        return featuresOf(key, value);
    case Form::Variables:
        return variablesOf(key, value);
    }
    return {};
}

qsizetype editDistance(const QString &a, const QString &b)
{
    QList<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        qsizetype diagonal = row[0]++;
        for (qsizetype j = 1; j <= b.size(); ++j)
            diagonal = std::exchange(
                row[j], std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)}));
    }
    return row.last();
}

} // namespace

QJsonValue canonicalValue(const KeyInfo &key, const QJsonValue &value, const QString &folder)
{
    const QJsonValue result = value.isNull() ? value : spelled(key, value, folder);
    // As values, because from Qt 6.8 every text equals an empty QJsonArray.
    static const QList<QJsonValue> empty{QString(), QJsonArray(), QJsonObject()};
    return empty.contains(result) ? QJsonValue() : result;
}

QString nearestWord(const QString &word, const QStringList &candidates)
{
    const QString start = word.left(60).toLower();
    return *std::ranges::min_element(
        candidates, {}, [&](const QString &candidate) { return editDistance(start, candidate.toLower()); });
}

} // namespace tfb
