#include "run/Desktop.h"

#include <QDBusConnection>
#include <QDBusMessage>

namespace tfb {
namespace {

QVariantList call(const QDBusConnection &bus, const QString &service, const QString &interface,
                  const QString &method, const QVariantList &arguments)
{
    constexpr int patienceMs = 3000;
    QDBusMessage message = QDBusMessage::createMethodCall(
        service, u'/' + QString(service).replace(u'.', u'/'), interface, method);
    message.setArguments(arguments);
    return bus.call(message, QDBus::Block, patienceMs).arguments();
}

} // namespace

Wakefulness::Wakefulness()
    : m_inhibitor(call(QDBusConnection::systemBus(), "org.freedesktop.login1",
                       "org.freedesktop.login1.Manager", "Inhibit",
                       {"sleep", "TF Builder", Tr::tr("A build is running."), "block"}))
{
}

void notifyOfEnd(const BuildRecord &record)
{
    const QString service = "org.freedesktop.Notifications";
    const QString summary = Tr::tr("Build %1: %2").arg(record.id, labelOf(record.state));
    const QString body = (record.title() + u'\n' + record.cause()).trimmed().toHtmlEscaped();
    call(QDBusConnection::sessionBus(), service, service, "Notify",
         {"TF Builder", 0U, "tfbuilder", summary, body, QStringList(),
          QVariantMap{{"desktop-entry", "tfbuilder"}}, -1});
}

} // namespace tfb
