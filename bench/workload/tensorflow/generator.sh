#!/bin/sh
set -eu
nm --dynamic --defined-only "$0.runfiles"/org_tensorflow/tensorflow/*.so >"$1"
