#include "gui/configs/SetEditor.h"

#include <QMenu>
#include <QPushButton>

namespace tfb::gui {
namespace {

QStringList toggled(QStringList names, const QString &name)
{
    return names.removeAll(name) > 0 ? names : names << name;
}

QString withoutMnemonics(QString text)
{
    return text.replace("&", "&&");
}

} // namespace

SetEditor::SetEditor(const KeyInfo &key, QWidget *parent)
    : ValueEditor(key, parent)
    , m_button(new QPushButton(this))
    , m_menu(new QMenu(this))
{
    setControl(m_button);
    m_button->setMenu(m_menu);
    m_button->setStyleSheet("QPushButton { text-align: left; padding: 4px; }");
    connect(m_menu, &QMenu::aboutToShow, this, &SetEditor::fillMenu);
}

void SetEditor::display(const QJsonValue &value, const Choice &choice)
{
    m_value = value;
    m_options = choice.options.isEmpty() ? key().options : choice.options;
    m_ticked = value.isNull() || value.isObject() ? choice.items : value.toVariant().toStringList();
    const QString chosen = m_ticked.isEmpty() ? tr("None") : m_ticked.join(", ");
    m_button->setText(withoutMnemonics(value.isNull() ? automaticText(choice) : chosen));
}

void SetEditor::addOption(const QString &text, bool ticked, const QJsonValue &result)
{
    QAction *action =
        m_menu->addAction(withoutMnemonics(text), this, [this, result] { emit edited(result); });
    action->setCheckable(true);
    action->setChecked(ticked);
}

void SetEditor::addCapabilities()
{
    QList<Capability> chosen =
        mapped(m_ticked, [](const QString &text) { return Capability::parse(text).value_or(Capability()); });
    std::ranges::sort(chosen, {}, &Capability::version);
    const auto valueOf = [](const QList<Capability> &capabilities) {
        return toJson(mapped(capabilities, &Capability::toString));
    };
    for (const QString &option : std::as_const(m_options)) {
        const Capability offered{versionIn(option)};
        const QList<Capability> others = filtered(
            chosen, [&](const Capability &capability) { return capability.version != offered.version; });
        const bool ticked = others.size() < chosen.size();
        addOption(option, ticked, valueOf(ticked ? others : chosen + QList{offered}));
    }
    if (chosen.isEmpty())
        return;
    m_menu->addSeparator();
    chosen.last().ptx = !chosen.last().ptx;
    addOption(tr("Keep PTX for Newer GPUs"), !chosen.last().ptx, valueOf(chosen));
}

void SetEditor::addFeatures()
{
    for (const QString &name : std::as_const(m_options)) {
        QJsonObject features = m_value.toObject();
        features.insert(name, !m_ticked.contains(name));
        addOption(translated(std::ranges::find(upstream().features, name, &Feature::name)->label),
                  m_ticked.contains(name), features);
    }
}

void SetEditor::addNames()
{
    if (key().form == Form::Cpu) {
        addOption(tr("Portable: Any x86-64 Processor"), m_value == "portable", "portable");
        addOption(tr("Native: All That the Builder Has"), m_value == "native", "native");
        m_menu->addSeparator();
    }
    const QStringList ticked =
        filtered(m_ticked, [this](const QString &name) { return m_options.contains(name); });
    for (const QString &name : std::as_const(m_options))
        addOption(name, ticked.contains(name), toJson(toggled(ticked, name)));
}

void SetEditor::fillMenu()
{
    m_menu->clear();
    addOption(tr("Automatic"), m_value.isNull(), {});
    m_menu->addSeparator();
    if (key().form == Form::Capabilities)
        addCapabilities();
    else if (key().form == Form::Features)
        addFeatures();
    else
        addNames();
}

} // namespace tfb::gui
