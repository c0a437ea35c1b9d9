#!/bin/sh
# Makes the image debians-cuda: the real toolkit in $PARTS, scattered as Debian's nvidia-cuda-toolkit does it.
set -eu
docker import "$PARTS/rootfs/image.tar" plain-debian
docker run --interactive --name=maker --network=host --volume="$PARTS:/parts:ro" plain-debian sh -eu <<'END'
apt-get update
apt-get install -y --no-install-recommends g++ patchelf python3-dev python3-venv rsync unzip zip </dev/null
cp /parts/micromamba/prefix/bin/micromamba /usr/local/bin/
cd /parts/cuda
private=/usr/lib/nvidia-cuda-toolkit
mkdir -p $private/bin
cp -RL bin/crt bin/nvcc nvvm/bin/cicc $private/bin/
cp -RL nvvm/libdevice $private/
cp -L bin/bin2c bin/cudafe++ bin/cuobjdump bin/fatbinary bin/nvlink bin/nvprune bin/ptxas /usr/bin/
printf '#!/bin/sh\nexec %s/bin/nvcc "$@"\n' $private >/usr/bin/nvcc
chmod +x /usr/bin/nvcc
cp -RL targets/x86_64-linux/include/. include/cudnn*.h /usr/include/
# Without the parts of cuDNN that only a running program loads.
cp -R targets/x86_64-linux/lib/. lib/libcudnn.so* /usr/lib/x86_64-linux-gnu/
END
docker commit maker debians-cuda
docker rm maker
