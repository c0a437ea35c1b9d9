#include "base/Interruption.h"

#include <atomic>
#include <csignal>

namespace tfb {
namespace {

std::atomic<bool> interrupted = false;

} // namespace

void catchInterruptions()
{
    struct sigaction action = {};
    action.sa_handler = [](int) { interrupted = true; };
    action.sa_flags = static_cast<int>(SA_RESTART | SA_RESETHAND);
    ::sigaction(SIGINT, &action, nullptr);
    ::sigaction(SIGTERM, &action, nullptr);
}

bool wasInterrupted()
{
    return interrupted;
}

} // namespace tfb
