/* The module `hipbind_runtime._core`. `_core.pyi` documents it. */
#include "call/call.h"

#define FUNCTION(function) (PyCFunction)(void (*)(void))(function)

static PyMethodDef functions[] = {
    {"call_plain", FUNCTION(call_plain), METH_FASTCALL},
    {"declaration", declaration, METH_O},
    {"dlopen", FUNCTION(open_library), METH_VARARGS | METH_KEYWORDS},
    {"dlsym", find_symbol, METH_VARARGS},
    {"follow", follow, METH_VARARGS},
    {"new_callback", new_callback, METH_VARARGS},
    {"new_routine", FUNCTION(new_routine), METH_FASTCALL},
    {"prepare", prepare, METH_O},
    {"remembered", remembered, METH_O},
    {0},
};

/* A tuple of the names that are not NULL. */
static bool add_names(PyObject *module, const char *title, const char *const *words, int count)
{
    PyObject *list = PyList_New(0);
    for (int index = 0; list && index < count; index++) {
        PyObject *name = words[index] ? PyUnicode_InternFromString(words[index]) : NULL;
        if (words[index] && (!name || PyList_Append(list, name) < 0))
            Py_CLEAR(list);
        Py_XDECREF(name);
    }
    PyObject *tuple = list ? PyList_AsTuple(list) : NULL;
    bool added = PyModule_AddObjectRef(module, title, tuple) == 0;
    Py_XDECREF(list);
    Py_XDECREF(tuple);
    return added;
}

static bool add_vocabulary(PyObject *module)
{
#define AS_NAME(name, word, ...) word,
#define AS_NAME_IF_OUTPUT(name, word, by_value, is_output) is_output ? word : NULL,
    const char *roles[] = {ROLES(AS_NAME)}, *outputs[] = {ROLES(AS_NAME_IF_OUTPUT)};
    const char *operations[] = {OPERATIONS(AS_NAME)}, *element_names[ELEMENT_COUNT];
    for (int element = 0; element < ELEMENT_COUNT; element++)
        element_names[element] = elements[element].name;
    return add_names(module, "ELEMENTS", element_names, ELEMENT_COUNT) &&
           add_names(module, "ROLES", roles, COUNT(roles)) &&
           add_names(module, "OUTPUT_ROLES", outputs, COUNT(outputs)) &&
           add_names(module, "OPERATIONS", operations, COUNT(operations));
}

PyMODINIT_FUNC PyInit__core(void)
{
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "hipbind_runtime._core",
                                     "The call core.", -1, functions};
    PyObject *module = PyModule_Create(&definition);
    if (module && base_init(module) && add_type(module, &LauncherType, &launcher_spec, NULL) &&
        (RoutineType = (PyTypeObject *)PyType_FromSpec(&routine_spec)) && add_vocabulary(module) &&
        PyModule_AddIntConstant(module, "MAX_SLOTS", MAX_SLOTS) == 0)
        return module;
    Py_XDECREF(module);
    return NULL;
}
