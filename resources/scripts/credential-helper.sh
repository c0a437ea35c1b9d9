#!/bin/sh
# git, Docker and Bazel all ask a helper to "get" a login. The answer waits in the environment, so that it
# is in no file and no command line.
case $1 in
get) cat >/dev/null && printenv ANSWER_VARIABLE ;;
list) echo '{}' ;;
esac
