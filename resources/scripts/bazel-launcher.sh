#!/bin/sh
# The workspace's `bazel`. configure calls it too, so both use one server and one output folder.
bazel=BAZEL_PROGRAM
install_base=

# conda-forge's own launcher splits arguments at spaces, and its helpers work only where they were installed.
prefix=$(dirname "$(dirname "$(readlink -f "$bazel")")")
if [ -d "$prefix/conda-meta" ] && [ -x "$prefix/bin/bazel-real" ]; then
    bazel=$prefix/bin/bazel-real
    export JAVA_HOME="$prefix/lib/jvm"
    for key in "$prefix"/share/bazel/install/*/install_base_key; do
        [ ! -e "$key" ] || install_base=--install_base=$(dirname "$key")
    done
fi

# The server would copy a proxy's password into java.log.
no_log=
case ${http_proxy:-}${https_proxy:-}${all_proxy:-}${HTTP_PROXY:-}${HTTPS_PROXY:-}${ALL_PROXY:-} in
*@*) no_log=--host_jvm_args=-Djava.util.logging.config.file=/dev/null ;;
esac

# Its Java has certificates of its own, and knows neither the system's nor SSL_CERT_FILE.
store=TRUST_STORE trust=
[ ! -e "$store" ] || trust=--host_jvm_args=-Djavax.net.ssl.trustStore=$store

[ "$1" != --version ] || exec "$bazel" --version
exec "$bazel" ${install_base:+"$install_base"} ${no_log:+"$no_log"} ${trust:+"$trust"} STARTUP_FLAGS "$@"
