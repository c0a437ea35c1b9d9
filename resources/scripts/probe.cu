// Shows in seconds whether the toolkit, the host compiler and the capabilities go together.
#include <memory>

__global__ void probe(float *values)
{
    values[threadIdx.x] = sqrtf(values[threadIdx.x]);
}
