#include "logs/LogIndex.h"

#include "logs/LogText.h"

namespace tfb {
namespace {

constexpr qint64 blockSize = 16LL * 1024;
constexpr qint64 readSize = 16 * blockSize; // stays in the CPU's cache

} // namespace

qint64 countNewlines(QByteArrayView bytes)
{
    // Counting in bytes, a stretch at a time, is what lets the compiler use whole vectors.
    constexpr qsizetype stretch = 240;
    const char *data = bytes.data();
    qint64 total = 0;
    qsizetype done = 0;
    for (; done + stretch <= bytes.size(); done += stretch) {
        quint8 count = 0;
        for (qsizetype i = 0; i < stretch; ++i)
            count += data[done + i] == '\n' ? 1 : 0;
        total += count;
    }
    return total + std::count(data + done, data + bytes.size(), '\n');
}

LogIndex::LogIndex(const QString &path)
    : m_file(std::make_shared<LogFile>(path))
{
}

bool LogIndex::extend(qint64 budget)
{
    if (!m_file)
        return false;
    const bool startsAfresh = m_file->wasReplaced() || m_file->size() < m_size;
    if (startsAfresh)
        *this = LogIndex(m_file->path());

    const qint64 before = m_size;
    QByteArray buffer(readSize, Qt::Uninitialized);
    while (m_size - before < budget) {
        QByteArrayView bytes(buffer.data(), m_file->readInto(buffer.data(), m_size, readSize));
        if (bytes.isEmpty())
            break;
        m_endsInsideLine = bytes.back() != '\n';
        while (!bytes.isEmpty()) {
            if (m_size % blockSize == 0)
                m_newlinesBeforeBlock << m_newlines;
            const qsizetype count = std::min<qint64>(bytes.size(), blockSize - m_size % blockSize);
            m_newlines += countNewlines(bytes.first(count));
            m_size += count;
            bytes = bytes.sliced(count);
        }
    }
    return startsAfresh || m_size != before;
}

qint64 LogIndex::offsetOf(qint64 line) const
{
    if (line <= 0)
        return 0;
    if (line > m_newlines)
        return m_size;
    // The line starts after its line-th newline, which is in the last block that has fewer before it.
    const qint64 block =
        std::ranges::lower_bound(m_newlinesBeforeBlock, line) - m_newlinesBeforeBlock.begin() - 1;
    const QByteArray bytes = m_file->read(block * blockSize, blockSize);
    qsizetype position = 0;
    for (qint64 seen = m_newlinesBeforeBlock[block]; seen < line; ++seen)
        position = bytes.indexOf('\n', position) + 1;
    return block * blockSize + position;
}

qint64 LogIndex::lineAt(qint64 offset) const
{
    if (offset >= m_size)
        return m_newlines;
    const qint64 block = offset / blockSize;
    return m_newlinesBeforeBlock[block] + countNewlines(m_file->read(block * blockSize, offset % blockSize));
}

QString LogIndex::line(qint64 number, qint64 limit) const
{
    if (number < 0 || number >= lineCount())
        return {};
    const qint64 start = offsetOf(number);
    return displayText(m_file->read(start, std::min(limit, offsetOf(number + 1) - start)));
}

} // namespace tfb
