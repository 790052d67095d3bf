/* Pointer: a raw address. It has no __index__, so it never passes for a size. */
#include "base/base.h"

PyTypeObject *PointerType, *PointerConstantType;

PyObject *pointer_new(uint64_t address)
{
    Pointer *pointer = PyObject_New(Pointer, PointerType);
    if (pointer) {
        pointer->address = address;
        pointer->on_device = false;
    }
    return (PyObject *)pointer;
}

/* The one argument of Pointer() or of a handle class. */
int address_from_arguments(PyTypeObject *type, PyObject *args, PyObject *kwargs, uint64_t *address)
{
    if (PyTuple_Size(args) != 1 || (kwargs && PyDict_Size(kwargs)))
        return FAIL(PyExc_TypeError, "%R takes one address, by position", type);
    PyObject *object = PyTuple_GetItem(args, 0);
    if (object != Py_None && raw_address(object, address))
        return 0;
    return integer_from_python(EL_UINT64, object, address);
}

static PyObject *pointer_construct(PyTypeObject *type, PyObject *args, PyObject *kwargs)
{
    uint64_t address;
    return address_from_arguments(type, args, kwargs, &address) < 0 ? NULL : pointer_new(address);
}

static PyObject *pointer_int(Pointer *self) { return PyLong_FromUnsignedLongLong(self->address); }

static int pointer_bool(Pointer *self) { return self->address != 0; }

static Py_hash_t pointer_hash(Pointer *self)
{
    return (Py_hash_t)((self->address ^ self->address >> 8) & INT64_MAX);
}

static PyObject *pointer_compare(Pointer *self, PyObject *other, int operation)
{
    if (!Py_IS_TYPE(other, PointerType) || (operation != Py_EQ && operation != Py_NE))
        return Py_NewRef(Py_NotImplemented);
    return PyBool_FromLong((self->address == ((Pointer *)other)->address) == (operation == Py_EQ));
}

static PyObject *pointer_repr(Pointer *self)
{
    char text[32];
    snprintf(text, sizeof text, "Pointer(0x%" PRIx64 ")", self->address);
    return PyUnicode_FromString(text);
}

static PyObject *pointer_reduce(Pointer *self, PyObject *unused)
{
    return Py_BuildValue("O(K)", PointerType, (unsigned long long)self->address);
}

PyType_Spec pointer_spec = {
    .name = "hipbind.Pointer",
    .basicsize = sizeof(Pointer),
    .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE,
    .slots = (PyType_Slot[]){
        {Py_tp_doc, "Pointer(address, /)\n--\n\nA raw address, passed to C with no check."},
        {Py_tp_new, pointer_construct},
        {Py_tp_repr, pointer_repr},
        {Py_tp_hash, pointer_hash},
        {Py_tp_richcompare, pointer_compare},
        {Py_tp_methods, (PyMethodDef[]){
            {"__reduce__", (PyCFunction)pointer_reduce, METH_NOARGS, NULL}, {0}}},
        {Py_tp_members, (PyMemberDef[]){{"_on_device", T_BOOL, offsetof(Pointer, on_device)}, {0}}},
        {Py_nb_int, pointer_int},
        {Py_nb_bool, pointer_bool},
        {0},
    },
};

PyType_Spec pointer_constant_spec = {
    .name = "hipbind_runtime.handles.PointerConstant",
    .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE,
    .slots = (PyType_Slot[]){
        {Py_tp_doc, "A constant that C casts to a pointer. It is an int, and passes as a Pointer."},
        {0},
    },
};
