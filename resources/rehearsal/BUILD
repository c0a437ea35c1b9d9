exports_files([".tf_configure.bazelrc"])
