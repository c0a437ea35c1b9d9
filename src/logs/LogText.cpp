#include "logs/LogText.h"

#include "logs/Chunks.h"

namespace tfb {

QString displayText(QByteArrayView line)
{
    QByteArray storage;
    QString text = QString::fromUtf8(withoutEscapes(line, storage));
    while (text.endsWith(u'\n') || text.endsWith(u'\r'))
        text.chop(1);
    return text.mid(text.lastIndexOf(u'\r') + 1);
}

} // namespace tfb
