/* The floor: an extension that converts, releases the GIL and calls, and checks no argument. */
#include <Python.h>

#include "idle_hipblas.h"

#define ADDRESS(i) PyLong_AsVoidPtr(arguments[i])
#define INTEGER(i) PyLong_AsLong(arguments[i])
#define REAL(i) PyFloat_AsDouble(arguments[i])

static PyObject *daxpy(PyObject *module, PyObject *const *arguments, Py_ssize_t count) {
    void *handle = ADDRESS(0), *x = ADDRESS(3), *y = ADDRESS(5);
    long n = INTEGER(1), incx = INTEGER(4), incy = INTEGER(6);
    double alpha = REAL(2);
    PyThreadState *thread = PyEval_SaveThread();
    int status = hipblasDaxpy(handle, n, &alpha, x, incx, y, incy);
    PyEval_RestoreThread(thread);
    return PyLong_FromLong(status);
}

static PyObject *zdrot(PyObject *module, PyObject *const *arguments, Py_ssize_t count) {
    void *handle = ADDRESS(0), *x = ADDRESS(2), *y = ADDRESS(5);
    long n = INTEGER(1), incx = INTEGER(3), stridex = INTEGER(4);
    long incy = INTEGER(6), stridey = INTEGER(7), batches = INTEGER(10);
    double c = REAL(8), s = REAL(9);
    PyThreadState *thread = PyEval_SaveThread();
    int status =
        hipblasZdrotStridedBatched(handle, n, x, incx, stridex, y, incy, stridey, &c, &s, batches);
    PyEval_RestoreThread(thread);
    return PyLong_FromLong(status);
}

static PyMethodDef methods[] = {
    {"hipblasDaxpy", (PyCFunction)daxpy, METH_FASTCALL},
    {"hipblasZdrotStridedBatched", (PyCFunction)zdrot, METH_FASTCALL},
    {NULL},
};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "bare", NULL, -1, methods};

PyMODINIT_FUNC PyInit_bare(void) { return PyModule_Create(&definition); }
