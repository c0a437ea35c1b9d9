// Tells TSan of the hand-overs between threads inside Qt, which is not built with it. The linker sends our
// calls here, by the names that they have in Qt 6.4; see CMakeLists.txt.

#include <QFutureInterface>
#include <QThreadPool>

#include <sanitizer/tsan_interface.h>

#include <cstdarg>
#include <sched.h>

namespace {

// Futures have no public identity, so one token stands for all.
int futures;
int queuedCalls;

const bool eventsAcquire = QInternal::registerCallback(QInternal::EventNotifyCallback, [](void **) {
    __tsan_acquire(&queuedCalls);
    return false;
});

} // namespace

void realStart(QThreadPool *, QRunnable *, int) asm("__real__ZN11QThreadPool5startEP9QRunnablei");
void start(QThreadPool *, QRunnable *, int) asm("__wrap__ZN11QThreadPool5startEP9QRunnablei");
void realFinish(QFutureInterfaceBase *) asm("__real__ZN20QFutureInterfaceBase14reportFinishedEv");
void finish(QFutureInterfaceBase *) asm("__wrap__ZN20QFutureInterfaceBase14reportFinishedEv");
void realWait(QFutureInterfaceBase *, int) asm("__real__ZN20QFutureInterfaceBase13waitForResultEi");
void wait(QFutureInterfaceBase *, int) asm("__wrap__ZN20QFutureInterfaceBase13waitForResultEi");
bool realLetGo(const QFutureInterfaceBase *) asm("__real__ZNK20QFutureInterfaceBase6derefTEv");
bool letGo(const QFutureInterfaceBase *) asm("__wrap__ZNK20QFutureInterfaceBase6derefTEv");
bool realQueue(QObject *, void *, int, void *) asm(
    "__real__"
    "ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");
bool queue(QObject *, void *, int, void *) asm(
    "__wrap__"
    "ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");

namespace {

class HandedOver : public QRunnable
{
public:
    explicit HandedOver(QRunnable *task)
        : m_task(task)
    {
    }

    [[clang::no_sanitize("thread")]] void run() override
    {
        __tsan_acquire(m_task);
        m_task->run();
        delete m_task;
    }

private:
    QRunnable *m_task;
};

} // namespace

void start(QThreadPool *pool, QRunnable *task, int priority)
{
    auto *wrapper = new HandedOver(task);
    __tsan_release(task);
    realStart(pool, wrapper, priority);
}

void finish(QFutureInterfaceBase *future)
{
    __tsan_release(&futures);
    realFinish(future);
}

void wait(QFutureInterfaceBase *future, int index)
{
    realWait(future, index);
    __tsan_acquire(&futures);
}

bool letGo(const QFutureInterfaceBase *future)
{
    __tsan_release(&futures);
    const bool isStillUsed = realLetGo(future);
    __tsan_acquire(&futures);
    return isStillUsed;
}

bool queue(QObject *receiver, void *call, int type, void *result)
{
    __tsan_release(&queuedCalls);
    return realQueue(receiver, call, type, result);
}

extern "C" int __clone(int (*)(void *), void *, int, void *, ...);

// QProcess's child shares the memory of its parent, which TSan's own clone() does not survive.
extern "C" int clone(int (*child)(void *), void *stack, int flags, void *argument, ...) noexcept
{
    va_list rest;
    va_start(rest, argument);
    int *descriptor = va_arg(rest, int *);
    va_end(rest);
    return __clone(child, stack, flags & ~CLONE_VM, argument, descriptor);
}
