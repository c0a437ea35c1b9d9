#include <Python.h>

static struct PyModuleDef module = {PyModuleDef_HEAD_INIT, "extension", NULL, -1, NULL};

PyMODINIT_FUNC PyInit_extension(void)
{
    return PyModule_Create(&module);
}
