// Uses a function that the C++ library gave a new version in GCC 12.

#include <condition_variable>

int main(int count, char **)
{
    std::mutex mutex;
    std::unique_lock<std::mutex> lock(mutex);
    std::condition_variable never;
    if (count > 1)
        never.wait(lock);
}
