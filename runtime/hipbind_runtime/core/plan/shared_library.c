/* Opening libraries and calling them with no plan, for the loader and DeviceArray. */
#include "plan/plan.h"

#include <dlfcn.h>

PyObject *open_library(PyObject *module, PyObject *args, PyObject *kwargs)
{
    static char *keywords[] = {"path", "only_if_loaded", NULL};
    OWNED PyObject *path = NULL;
    int only_if_loaded;
    if (!PyArg_ParseTupleAndKeywords(args, kwargs, "O&p:dlopen", keywords, PyUnicode_FSConverter,
                                     &path, &only_if_loaded))
        return NULL;
    const char *name = PyBytes_AsString(path), *problem;
    void *library;
    Py_BEGIN_ALLOW_THREADS
    library = dlopen(name, RTLD_LOCAL | (only_if_loaded ? RTLD_LAZY | RTLD_NOLOAD : RTLD_NOW));
    problem = dlerror();
    Py_END_ALLOW_THREADS
    if (!library && !only_if_loaded)
        PyErr_Format(PyExc_OSError, "%s", problem ? problem : name);
    return library ? PyLong_FromVoidPtr(library) : only_if_loaded ? Py_NewRef(Py_None) : NULL;
}

PyObject *find_symbol(PyObject *module, PyObject *args)
{
    unsigned long long library;
    const char *name;
    if (!PyArg_ParseTuple(args, "Ks:dlsym", &library, &name))
        return NULL;
    void *address = dlsym((void *)library, name);
    return address ? PyLong_FromVoidPtr(address) : Py_NewRef(Py_None);
}

PyObject *call_plain(PyObject *module, PyObject *const *args, Py_ssize_t count)
{
    uint64_t words[MAX_SLOTS];
    if (count < 1 || count > MAX_SLOTS)
        return PyErr_Format(PyExc_TypeError, "call_plain() takes 1 to %d integers", MAX_SLOTS);
    for (Py_ssize_t index = 0; index < count; index++)
        if (integer_from_python(EL_UINT64, args[index], &words[index]) < 0) {
            PyErr_Clear();
            if (integer_from_python(EL_INT64, args[index], &words[index]) < 0)
                return NULL;
        }
    if (!words[0])
        return PyErr_Format(PyExc_ValueError, "call_plain() cannot call a null address");
    int result;
    Py_BEGIN_ALLOW_THREADS
    result = call_with_words(words[0], words + 1, (int)count - 1);
    Py_END_ALLOW_THREADS
    return PyLong_FromLong(result);
}
