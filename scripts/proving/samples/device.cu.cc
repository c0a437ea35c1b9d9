// Instantiates what has broken in GPU code: device functions, CUB, shared memory, Eigen and Abseil.

#define EIGEN_USE_GPU

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_cat.h"
#include "tensorflow/core/framework/op_kernel.h"
#include "tensorflow/core/kernels/gpu_prim.h"
#include "tensorflow/core/kernels/where_op.h"
#include "tensorflow/core/util/gpu_device_functions.h"
#include "tensorflow/core/util/gpu_kernel_helper.h"

// This header instantiates itself. One type is enough.
#define GPU_PROVIDED_DIM 1
#undef TF_CALL_WHERE_GPU_TYPES
#define TF_CALL_WHERE_GPU_TYPES(instantiate) instantiate(bool)
#include "tensorflow/core/kernels/where_op_gpu.cu.h"

namespace tensorflow {

// The concat and split kernels declare theirs like this, for types of every size.
template <class T>
__global__ void stageInSharedMemory(T *values)
{
    GPU_DYNAMIC_SHARED_MEM_DECL(sizeof(T), unsigned char, memory);
    T *staged = reinterpret_cast<T *>(memory);
    staged[GpuLaneId()] = ldg(values + threadIdx.x);
    __syncthreads();
    values[threadIdx.x] = staged[0];
}

template __global__ void stageInSharedMemory(unsigned char *);
template __global__ void stageInSharedMemory(Eigen::half *);
template __global__ void stageInSharedMemory(float *);
template __global__ void stageInSharedMemory(complex128 *);

__global__ void accumulate(Eigen::half *halves, double *doubles)
{
    GpuAtomicAdd(halves, halves[1]);
    GpuAtomicMax(doubles, GpuShuffleXorSync(kCudaWarpAll, doubles[1], 1));
}

template <class T>
void evaluate(const Eigen::GpuDevice &device, typename TTypes<T>::Flat values)
{
    values.device(device) = values.sqrt() * values;
}

template void evaluate<Eigen::half>(const Eigen::GpuDevice &, TTypes<Eigen::half>::Flat);
template void evaluate<complex64>(const Eigen::GpuDevice &, TTypes<complex64>::Flat);

std::string describe(absl::flat_hash_map<int, std::string> &names)
{
    return absl::StrCat(names[1], " of ", names.size());
}

} // namespace tensorflow
