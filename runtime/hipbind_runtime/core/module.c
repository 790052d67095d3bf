/* The module `hipbind_runtime._core`. `_core.pyi` documents it. */
#include "call/call.h"

static PyObject *set_unified_memory(PyObject *module, PyObject *enabled)
{
    int truth = PyObject_IsTrue(enabled);
    if (truth < 0)
        return NULL;
    unified_memory = truth;
    return Py_NewRef(Py_None);
}

static PyObject *in_callback_function(PyObject *module, PyObject *unused)
{
    return PyBool_FromLong(in_callback());
}

static PyObject *defer_function(PyObject *module, PyObject *function)
{
    defer(function);
    return Py_NewRef(Py_None);
}

static PyObject *may_be_capturing_function(PyObject *module, PyObject *stream)
{
    uint64_t address = PyLong_AsUnsignedLongLong(stream);
    return PyErr_Occurred() ? NULL : PyBool_FromLong(may_be_capturing(address));
}

static PyObject *is_pinned_function(PyObject *module, PyObject *object)
{
    uint64_t address = PyLong_AsUnsignedLongLong(object);
    return PyErr_Occurred() ? NULL : PyBool_FromLong(is_pinned(address));
}

static PyObject *number_bytes(PyObject *module, PyObject *args)
{
    const char *name;
    PyObject *number;
    if (!PyArg_ParseTuple(args, "sO:number_bytes", &name, &number))
        return NULL;
    Cell cell;
    Element element = element_named(name);
    if (element == EL_UNKNOWN)
        return PyErr_Format(PyExc_ValueError, "there is no number type %s", name);
    return number_from_python(element, number, &cell) < 0
               ? NULL
               : PyBytes_FromStringAndSize((char *)&cell, elements[element].size);
}

static PyObject *lend_to_c(PyObject *module, PyObject *object)
{
    return Py_BuildValue("(KK)", (uint64_t)release_later, (uint64_t)Py_NewRef(object));
}

#define FUNCTION(function) (PyCFunction)(void (*)(void))(function)

static PyMethodDef functions[] = {
    {"adopt", adopt, METH_VARARGS},
    {"await_borrowers", await_borrowers, METH_O},
    {"await_collection", await_collection, METH_NOARGS},
    {"call_guarded", call_guarded, METH_VARARGS},
    {"call_plain", FUNCTION(call_plain), METH_FASTCALL},
    {"declaration", declaration, METH_O},
    {"defer", defer_function, METH_O},
    {"describe", describe, METH_O},
    {"dlopen", FUNCTION(open_library), METH_VARARGS | METH_KEYWORDS},
    {"dlsym", find_symbol, METH_VARARGS},
    {"export_dlpack", FUNCTION(export_dlpack), METH_VARARGS | METH_KEYWORDS},
    {"follow", follow, METH_VARARGS},
    {"in_callback", in_callback_function, METH_NOARGS},
    {"is_pinned", is_pinned_function, METH_O},
    {"keep_with", keep_with, METH_VARARGS},
    {"lend_to_c", lend_to_c, METH_O},
    {"may_be_capturing", may_be_capturing_function, METH_O},
    {"new_callback", new_callback, METH_VARARGS},
    {"new_routine", FUNCTION(new_routine), METH_FASTCALL},
    {"note_lent", note_lent, METH_O},
    {"note_reset", note_reset, METH_O},
    {"note_use", note_use_function, METH_VARARGS},
    {"number_bytes", number_bytes, METH_VARARGS},
    {"prepare", prepare, METH_O},
    {"remembered", remembered, METH_O},
    {"resume_collection", resume_collection, METH_NOARGS},
    {"set_unified_memory", set_unified_memory, METH_O,
     "set_unified_memory($module, enabled, /)\n--\n\n"
     "Let host arrays pass where device arrays are expected, and the other way round."},
    {"stream_device", stream_device, METH_VARARGS},
    {"use_runtime", FUNCTION(use_runtime), METH_VARARGS | METH_KEYWORDS},
    {0},
};

static bool intern_names(void)
{
#define INTERN(field, text) (names.field = PyUnicode_InternFromString(text))
    return INTERN(cuda_interface, "__cuda_array_interface__") && INTERN(shape, "shape") &&
           INTERN(typestr, "typestr") && INTERN(data, "data") && INTERN(strides, "strides") &&
           INTERN(mask, "mask") && INTERN(memory, "_memory") &&
           INTERN(requires_grad, "requires_grad") && INTERN(is_conj, "is_conj") &&
           INTERN(is_neg, "is_neg") && INTERN(name, "__name__") && INTERN(ptr, "ptr") &&
           INTERN(dtype, "dtype") && INTERN(is_pinned, "is_pinned") && INTERN(device, "device") &&
           INTERN(device_id, "device_id") && INTERN(is_launched, "_is_launched");
}

static bool add_type(PyObject *module, PyTypeObject **type, PyType_Spec *spec, PyTypeObject *base)
{
    *type = (PyTypeObject *)PyType_FromSpecWithBases(spec, (PyObject *)base);
    return *type && PyModule_AddType(module, *type) == 0;
}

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
    if (module && intern_names() && add_type(module, &PointerType, &pointer_spec, NULL) &&
        add_type(module, &PointerConstantType, &pointer_constant_spec, &PyLong_Type) &&
        add_type(module, &AllocationType, &allocation_spec, NULL) &&
        add_type(module, &HandleType, &handle_spec, NULL) &&
        add_type(module, &StreamType, &stream_spec, HandleType) &&
        add_type(module, &DeviceMemoryType, &device_memory_spec, NULL) &&
        add_type(module, &LauncherType, &launcher_spec, NULL) &&
        (RoutineType = (PyTypeObject *)PyType_FromSpec(&routine_spec)) &&
        (DescriptionType = PyStructSequence_NewType(&description_desc)) &&
        PyModule_AddType(module, DescriptionType) == 0 && add_vocabulary(module) &&
        PyModule_AddIntConstant(module, "MAX_SLOTS", MAX_SLOTS) == 0 && process_init() == 0)
        return module;
    Py_XDECREF(module);
    return NULL;
}
