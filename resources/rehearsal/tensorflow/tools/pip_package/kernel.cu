#include <cuda_runtime.h>

__global__ void square_and_add_index(float *values, int count)
{
    const int index = blockIdx.x * blockDim.x + threadIdx.x;
    if (index < count)
        values[index] = values[index] * values[index] + index;
}

extern "C" void rehearsal_uses_cuda() {}

extern "C" int rehearsal_gpu_count()
{
    int count = 0;
    return cudaGetDeviceCount(&count) == cudaSuccess ? count : 0;
}

// Returns null, or CUDA's own words for what went wrong.
extern "C" const char *rehearsal_run(int gpu, float *values, int count)
{
    const size_t bytes = count * sizeof(float);
    float *on_gpu = 0;
    cudaError_t status = cudaSetDevice(gpu);
    if (status == cudaSuccess)
        status = cudaMalloc(&on_gpu, bytes);
    if (status == cudaSuccess)
        status = cudaMemcpy(on_gpu, values, bytes, cudaMemcpyHostToDevice);
    if (status == cudaSuccess) {
        square_and_add_index<<<(count + 255) / 256, 256>>>(on_gpu, count);
        status = cudaGetLastError();
    }
    if (status == cudaSuccess)
        status = cudaMemcpy(values, on_gpu, bytes, cudaMemcpyDeviceToHost);
    cudaFree(on_gpu);
    return status == cudaSuccess ? 0 : cudaGetErrorString(status);
}
