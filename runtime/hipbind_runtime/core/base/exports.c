/* This layer's part of the module: its types, and the functions that only Python calls. */
#include "base/base.h"

struct Names names;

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

static PyObject *stream_device(PyObject *module, PyObject *args)
{
    PyObject *stream;
    unsigned long long address;
    if (!PyArg_ParseTuple(args, "OK:stream_device", &stream, &address))
        return NULL;
    return PyLong_FromLong(device_of_stream(stream, address));
}

static PyObject *note_use_function(PyObject *module, PyObject *args)
{
    int worker, owner;
    if (!PyArg_ParseTuple(args, "ii:note_use", &worker, &owner))
        return NULL;
    if (has_several_devices())
        note_use(worker, owner);
    return Py_NewRef(Py_None);
}

static PyObject *await_other_users(PyObject *module, PyObject *owner)
{
    int device = (int)PyLong_AsLong(owner);
    if (PyErr_Occurred())
        return NULL;
    if (device == NO_DEVICE || is_used_by_others(device))
        await_other_devices(device);
    return Py_NewRef(Py_None);
}

static PyObject *adopt(PyObject *module, PyObject *args)
{
    Handle *seen;
    PyObject *destroy;
    int lasting;
    if (!PyArg_ParseTuple(args, "O!Op:adopt", HandleType, &seen, &destroy, &lasting))
        return NULL;
    Handle *handle = handle_new(Py_TYPE((PyObject *)seen), seen->address, destroy, NULL);
    if (handle)
        handle->lasting = lasting;
    return (PyObject *)handle;
}

static PyObject *keep_with(PyObject *module, PyObject *args)
{
    PyTypeObject *type;
    unsigned long long address;
    PyObject *object, *place = NULL;
    if (!PyArg_ParseTuple(args, "O!KO|O:keep_with", &PyType_Type, &type, &address, &object, &place))
        return NULL;
    if (!PyType_IsSubtype(type, HandleType))
        return PyErr_Format(PyExc_TypeError, "%R is no handle class", type);
    OWNED PyObject *handle = (PyObject *)handle_new(type, address, NULL, NULL);
    OWNED PyObject *key = place ? Py_NewRef(place) : PyLong_FromVoidPtr(object);
    if (!handle || !key || handle_keep((Handle *)handle, key, object) < 0)
        return NULL;
    Handle *primary = ((Handle *)handle)->primary;
    return Py_NewRef(primary->destroy ? Py_None : (PyObject *)primary);
}

static PyMethodDef base_functions[] = {
    {"adopt", adopt, METH_VARARGS},
    {"await_other_users", await_other_users, METH_O},
    {"call_relaxed", call_relaxed_function, METH_VARARGS},
    {"defer", defer_function, METH_O},
    {"describe", describe, METH_O},
    {"export_dlpack", export_dlpack, METH_VARARGS},
    {"in_callback", in_callback_function, METH_NOARGS},
    {"is_pinned", is_pinned_function, METH_O},
    {"keep_with", keep_with, METH_VARARGS},
    {"lend_to_c", lend_to_c, METH_O},
    {"may_be_capturing", may_be_capturing_function, METH_O},
    {"note_reset", note_reset, METH_O},
    {"note_use", note_use_function, METH_VARARGS},
    {"number_bytes", number_bytes, METH_VARARGS},
    {"prepare_capture", prepare_capture, METH_O},
    {"resume_collection", resume_collection, METH_NOARGS},
    {"set_unified_memory", set_unified_memory, METH_O,
     "set_unified_memory($module, enabled, /)\n--\n\n"
     "Let host arrays pass where device arrays are expected, and the other way round."},
    {"stream_device", stream_device, METH_VARARGS},
    {"use_runtime", use_runtime, METH_VARARGS},
    {0},
};

static bool intern_names(void)
{
#define INTERN(field, text) (names.field = PyUnicode_InternFromString(text))
#define PLAIN(field) INTERN(field, #field)
    return INTERN(cuda_interface, "__cuda_array_interface__") && INTERN(memory, "_memory") &&
           INTERN(name, "__name__") && INTERN(is_launched, "_is_launched") && PLAIN(shape) &&
           PLAIN(typestr) && PLAIN(data) && PLAIN(strides) && PLAIN(mask) && PLAIN(requires_grad) &&
           PLAIN(is_conj) && PLAIN(is_neg) && PLAIN(ptr) && PLAIN(dtype) && PLAIN(is_pinned) &&
           PLAIN(device) && PLAIN(device_id);
}

bool add_type(PyObject *module, PyTypeObject **type, PyType_Spec *spec, PyTypeObject *base)
{
    *type = (PyTypeObject *)PyType_FromSpecWithBases(spec, (PyObject *)base);
    return *type && PyModule_AddType(module, *type) == 0;
}

bool base_init(PyObject *module)
{
    return intern_names() && add_type(module, &PointerType, &pointer_spec, NULL) &&
           add_type(module, &PointerConstantType, &pointer_constant_spec, &PyLong_Type) &&
           add_type(module, &AllocationType, &allocation_spec, NULL) &&
           add_type(module, &HandleType, &handle_spec, NULL) &&
           add_type(module, &StreamType, &stream_spec, HandleType) &&
           add_type(module, &DeviceMemoryType, &device_memory_spec, NULL) &&
           (DescriptionType = PyStructSequence_NewType(&description_desc)) &&
           PyModule_AddType(module, DescriptionType) == 0 &&
           PyModule_AddFunctions(module, base_functions) == 0 && process_init() == 0;
}
