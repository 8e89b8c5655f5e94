// Linked into every program of the thread-sanitizer preset. The system's Qt is not instrumented, so the sanitizer has
// to be told what goes on in it.

#include <QFutureInterface>
#include <QThreadPool>
#include <atomic>
#include <cstdarg>
#include <dlfcn.h>
#include <sched.h>

namespace {

template <class Function>
Function* original(const char* symbol) {
    return reinterpret_cast<Function*>(::dlsym(RTLD_NEXT, symbol));
}

/// The sanitizer cannot see the lock of a pool's queue, but it sees this atomic.
struct HandedOver : QRunnable {
    std::atomic<QRunnable*> task;

    void run() override { task.load()->run(); }

    ~HandedOver() override { delete task.load(); }
};

} // namespace

void QThreadPool::start(QRunnable* runnable, int priority) {
    auto* handed = new HandedOver;
    handed->task = runnable;
    original<void(QThreadPool*, QRunnable*, int)>("_ZN11QThreadPool5startEP9QRunnablei")(this, handed, priority);
}

/// Whoever lets go of a future last frees its result. The count is hidden, but a lock that is taken here is seen.
bool QFutureInterfaceBase::derefT() const noexcept {
    const QMutexLocker locker(&mutex());
    return original<bool(const QFutureInterfaceBase*)>("_ZNK20QFutureInterfaceBase6derefTEv")(this);
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-*,readability-*)
extern "C" {

int __interceptor_clone(int (*child)(void*), void* stack, int flags, void* argument, ...);

/// QProcess shares its memory with the child until that has started, and the sanitizer would take the child's view of
/// the threads for the parent's.
int clone(int (*child)(void*), void* stack, int flags, void* argument, ...) noexcept {
    std::va_list more;
    va_start(more, argument);
    int* const descriptor = va_arg(more, int*);
    va_end(more);
    return __interceptor_clone(child, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, descriptor, nullptr, nullptr);
}

/// Qt frees on one thread what it made on another, and the lock of the C library's time zone is hidden too.
const char* __tsan_default_suppressions() {
    return "called_from_lib:libQt6Core.so\ncalled_from_lib:libQt6Gui.so\ncalled_from_lib:libQt6Test.so\n"
           "race:tzset_internal\n";
}
}
// NOLINTEND(bugprone-reserved-identifier,cert-*,readability-*)
