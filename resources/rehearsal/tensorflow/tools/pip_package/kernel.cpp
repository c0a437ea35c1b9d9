// What kernel.cu computes, for a build without CUDA.

#include <vector>

extern "C" int rehearsal_gpu_count()
{
    return 0;
}

// Through the standard library, so that its headers and its link are tried too.
extern "C" const char *rehearsal_run(int, float *values, int count)
{
    const std::vector<float> given(values, values + count);
    for (int index = 0; index < count; ++index)
        values[index] = given.at(index) * given.at(index) + index;
    return 0;
}
