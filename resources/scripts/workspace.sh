#!/bin/sh
# Usage: workspace.sh WORKSPACE BAZEL-LAUNCHER PYTHON HELPER...
# Puts the build's programs behind fixed paths, and clears what the last build packaged.
set -eu
workspace=$1 launcher=$2 python=$3
shift 3
# Old versions of Bazel do not make their cache folder.
mkdir -p "$workspace/source" "$workspace/home" "$workspace/../bazel-cache"
cd "$workspace"
# Bazel writes the environment, with any proxy password, into logs that all could read.
chmod 700 .

wheels=source/bazel-bin/tensorflow/tools/pip_package/wheel_house
chmod -R u+w tmp "$wheels" 2>/dev/null || true
rm -rf bin dist tmp site-packages "$wheels"
mkdir bin dist tmp

install "$launcher" bin/bazel
# A link would lose the virtual environment, which Python finds from the path that it was started by.
printf '#!/bin/sh\nexec '\''%s'\'' "$@"\n' "$(printf %s "$python" | sed "s/'/'\\\\''/g")" >bin/python
chmod +x bin/python
ln -s python "bin/python$(bin/python -c 'import sys; print(sys.version_info[0])')"
ln -s "$(bin/python -c 'import sysconfig; print(sysconfig.get_paths()["purelib"])')" site-packages
[ -e site-packages ] || { rm site-packages && mkdir site-packages; }
[ $# -eq 0 ] || ln -s "$@" bin/
