#include "Measure.h"

#include "base/Files.h"
#include "gui/log/LogView.h"
#include "gui/log/LogWindow.h"
#include "run/BuildLog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QJsonArray>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTextBlock>
#include <QThread>

#include <future>

namespace tfb::bench {
namespace {

// Qt loads its fonts and style with the first window, whichever that is.
void warmUp()
{
    QPlainTextEdit window("x");
    window.show();
    window.grab();
}

} // namespace

QJsonObject viewLog(const QStringList &fileAndPatterns)
{
    warmUp();
    const double idle = privateMegabytes();
    const qint64 size = QFileInfo(fileAndPatterns.first()).size();
    double peak = 0;
    const auto until = [&](const std::function<bool()> &condition) {
        return runUntil([&] {
            peak = std::max(peak, privateMegabytes());
            return condition();
        });
    };

    std::unique_ptr<gui::LogWindow> window;
    gui::LogView *view = nullptr;
    const double firstScreen = millisecondsOf([&] {
        window = std::make_unique<gui::LogWindow>(fileAndPatterns.first());
        window->show();
        view = window->findChild<gui::LogView *>();
        until([&] { return !view->shown().pieces().isEmpty(); });
        view->viewport()->repaint();
    });
    gui::LogDocument &document = view->document();
    PauseMeter pauses;
    const auto isAtRest = [&] {
        return document.isCaughtUp() && gui::waitingPool()->activeThreadCount() == 0;
    };
    until(isAtRest);
    // Again in the window that is now there, since the others' time to start is taken off too.
    document.open({});
    document.open(fileAndPatterns.first());
    const double index = until([&] { return document.index().size() == size; });
    until(isAtRest);

    QJsonArray searches;
    window->findChild<QCheckBox *>("regex")->setChecked(true);
    window->findChild<QCheckBox *>("matchCase")->setChecked(true);
    window->findChild<QComboBox *>("filter")->setCurrentIndex(1);
    for (const QString &pattern : fileAndPatterns.mid(1)) {
        const double time = millisecondsOf([&] {
            window->findChild<QLineEdit *>("query")->setText(pattern);
            until([&] { return document.isCaughtUp(); });
        });
        searches << QJsonObject{{"ms", time}, {"count", document.matches().size()}};
    }
    return {{"firstScreen", firstScreen},
            {"index", index},
            {"searches", searches},
            {"memory", peak - idle},
            {"pause", pauses.takeLongest()}};
}

QJsonObject viewInTextEdit(const QStringList &fileAndPatterns)
{
    warmUp();
    const double idle = privateMegabytes();
    QPlainTextEdit edit;
    edit.setLineWrapMode(QPlainTextEdit::NoWrap);
    edit.setUndoRedoEnabled(false);
    const double opening = millisecondsOf([&] {
        QFile file(fileAndPatterns.first());
        if (file.open(QIODevice::ReadOnly))
            edit.setPlainText(QString::fromUtf8(file.readAll()));
        edit.show();
        edit.grab();
    });

    QJsonArray searches;
    for (const QString &pattern : fileAndPatterns.mid(1)) {
        const QRegularExpression expression(pattern);
        int count = 0;
        const double time = millisecondsOf([&] {
            for (QTextBlock line = edit.document()->begin(); line.isValid(); line = line.next())
                count += line.text().contains(expression) ? 1 : 0;
        });
        searches << QJsonObject{{"ms", time}, {"count", count}};
    }
    return {{"index", opening}, {"searches", searches}, {"memory", privateMegabytes() - idle}};
}

QJsonObject followLog(const QStringList &sourceAndTarget)
{
    constexpr qint64 pieceSize = 50'000; // each millisecond
    constexpr qint64 pieces = 8000;
    const QString &target = sourceAndTarget.at(1);
    // Returns the milliseconds spent in writing, as a supervisor does it.
    const auto write = [&] {
        const LogFile source(sourceAndTarget.first());
        BuildLog log(target, {"a secret to look for"});
        const auto start = std::chrono::steady_clock::now();
        double writing = 0;
        for (qint64 piece = 0; piece < pieces; ++piece) {
            const QByteArray bytes = source.read(piece * pieceSize % (source.size() - pieceSize), pieceSize);
            std::this_thread::sleep_until(start + std::chrono::milliseconds(piece));
            writing += millisecondsOf([&] { log.append(bytes); });
        }
        log.flush();
        return writing;
    };
    const double alone = write();
    writeFile(target, {});

    warmUp();
    gui::LogWindow window(target);
    window.show();
    const gui::LogDocument &document = window.findChild<gui::LogView *>()->document();
    runUntil([&] { return document.isCaughtUp(); });
    PauseMeter pauses;
    std::future<double> writer = std::async(std::launch::async, write);
    const double time =
        runUntil([&] { return writer.wait_for(std::chrono::seconds(0)) == std::future_status::ready; });
    const double lag =
        runUntil([&] { return document.index().size() == pieces * pieceSize && document.isCaughtUp(); });
    return {{"megabytesPerSecond", pieces * pieceSize / 1e3 / time},
            {"pause", pauses.takeLongest()},
            {"lag", lag},
            {"writingAlone", alone},
            {"writingWatched", writer.get()}};
}

} // namespace tfb::bench
