// Instantiates what has broken in host code: the framework with Eigen and Abseil, and cuDNN's front end.

#define EIGEN_USE_THREADS

#include "absl/container/flat_hash_map.h"
#include "tensorflow/core/framework/op_kernel.h"
#include "tensorflow/core/framework/tensor.h"
#include "third_party/gpus/cuda/include/cuda_runtime.h"

#ifdef WITH_CUDNN_FRONTEND
#include "third_party/cudnn_frontend/include/cudnn_frontend.h"
#endif

namespace tensorflow {

class Square : public OpKernel
{
public:
    using OpKernel::OpKernel;

    void Compute(OpKernelContext *context) override
    {
        Tensor *output = nullptr;
        OP_REQUIRES_OK(context, context->allocate_output(0, context->input(0).shape(), &output));
        output->flat<Eigen::half>().device(context->eigen_cpu_device()) =
            context->input(0).flat<Eigen::half>().square();
        ++m_calls[name()];
    }

private:
    absl::flat_hash_map<std::string, int> m_calls;
};

REGISTER_KERNEL_BUILDER(Name("Square").Device(DEVICE_CPU), Square);

} // namespace tensorflow
