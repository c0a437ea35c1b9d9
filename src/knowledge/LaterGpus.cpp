#include "knowledge/LaterGpus.h"

#include "knowledge/Cuda.h"
#include "knowledge/Traits.h"

namespace tfb {

Findings librariesOnLaterGpu(const Version &cuda, const Version &gpu)
{
    if (cuda.isNull() || firstCudaFor(gpu).majorVersion() <= cuda.majorVersion())
        return {};
    // Before CUDA 11, they ran on the next generation as long as that was older than Ampere.
    const bool fails = !hasTrait(cuda, trait::cudaServesLaterGpus)
                       && hasTrait(firstCudaFor(gpu), trait::cudaServesLaterGpus);
    const Sentence message =
        fails ? Sentence(
                    "cuda-fails-on-gpu",
                    "The libraries of CUDA %1 fail on compute capability %2, whatever code TensorFlow has.")
              : Sentence(
                    "cuda-older-than-gpu",
                    "The libraries of CUDA %1 have no machine code for compute capability %2, so the driver "
                    "compiles theirs at first use. That takes many minutes, and NVIDIA does not support it.");
    return {{.kind = "cuda-older-than-gpu",
             .severity = fails ? Severity::Error : Severity::Warning,
             .message = message.arg(majorMinor(cuda).toString(), gpu.toString())}};
}

} // namespace tfb
