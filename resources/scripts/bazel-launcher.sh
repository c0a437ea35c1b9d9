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
        [ -e "$key" ] || continue
        base=$(dirname "$key")
        # It refuses files that are dated less than nine years ahead. They may be the user's, so it gets a copy.
        if [ -z "$(find "$key" -newermt '10 years')" ]; then
            copy=OWN_FOLDER/conda-$(printf '%.12s' "$(echo "$base" | sha256sum)")
            base=$copy/${base#"$prefix"/}
            if [ ! -L "$copy/lib" ]; then
                rm -rf "$copy" && mkdir -p "$base" && cp -RT "$(dirname "$key")" "$base" && chmod -R u+w "$base" &&
                    find "$base" -type f -exec touch -d '30 years' {} + && ln -s "$prefix/lib" "$copy/lib" || exit
            fi
        fi
        install_base=--install_base=$base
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
