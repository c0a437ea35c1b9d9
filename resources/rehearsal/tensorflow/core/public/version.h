// Where TensorFlow has its version. The rehearsal is built as 2.16 is.
#define TF_MAJOR_VERSION 2
#define TF_MINOR_VERSION 16
#define TF_PATCH_VERSION 0
