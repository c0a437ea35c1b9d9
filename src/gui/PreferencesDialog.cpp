#include "gui/PreferencesDialog.h"

#include "base/Language.h"
#include "base/Preferences.h"
#include "ui_PreferencesDialog.h"

namespace tfb::gui {
namespace {

void show(QWidget *parent, Session &session, const Preferences &stored)
{
    auto *dialog = new QDialog(parent);
    Ui::PreferencesDialog ui;
    ui.setupUi(dialog);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    for (const QString &code : languages())
        ui.language->addItem(code == "en" ? "English" : QLocale(code).nativeLanguageName(), code);
    ui.language->setCurrentIndex(std::max(0, ui.language->findData(stored.language)));
    ui.colours->setCurrentIndex(static_cast<int>(stored.colours));
    ui.staysAwake->setChecked(stored.staysAwake);
    ui.notifies->setChecked(stored.notifies);
    ui.keptWheels->setValue(stored.keptWheels);

    const auto save = [&session](auto member, auto value) {
        session.change([member, value](const App &app) {
            Preferences::change(app.installation.folders,
                                [&](Preferences &preferences) { preferences.*member = value; });
        });
    };
    QObject::connect(ui.language, &QComboBox::currentIndexChanged, dialog, [save, box = ui.language] {
        save(&Preferences::language, box->currentData().toString());
    });
    QObject::connect(ui.colours, &QComboBox::currentIndexChanged, dialog,
                     [save](int index) { save(&Preferences::colours, static_cast<Colours>(index)); });
    QObject::connect(ui.staysAwake, &QCheckBox::toggled, dialog,
                     [save](bool on) { save(&Preferences::staysAwake, on); });
    QObject::connect(ui.notifies, &QCheckBox::toggled, dialog,
                     [save](bool on) { save(&Preferences::notifies, on); });
    QObject::connect(ui.keptWheels, &QSpinBox::valueChanged, dialog,
                     [save](int count) { save(&Preferences::keptWheels, count); });
    QObject::connect(ui.buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->open();
}

} // namespace

void showPreferences(QWidget *parent, Session &session)
{
    session.change([](const App &app) { return Preferences::read(app.installation.folders); },
                   [parent, &session](const Preferences &stored) { show(parent, session, stored); });
}

} // namespace tfb::gui
