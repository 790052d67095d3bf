/* Handle and Stream as Python sees them. */
#include "base/base.h"

PyTypeObject *HandleType, *StreamType;

static PyObject *handle_construct(PyTypeObject *type, PyObject *args, PyObject *kwargs)
{
    uint64_t address;
    if (address_from_arguments(type, args, kwargs, &address) < 0)
        return NULL;
    return (PyObject *)handle_new(type, address, NULL, NULL);
}

int require_open(const Handle *handle)
{
    return handle_is_open(handle) ? 0 : FAIL(PyExc_ValueError, "%R cannot be used", handle);
}

static PyObject *handle_enter(Handle *self, PyObject *unused)
{
    return require_open(self) < 0 ? NULL : Py_NewRef((PyObject *)self);
}

static PyObject *handle_int(Handle *self)
{
    return require_open(self) < 0 ? NULL : PyLong_FromUnsignedLongLong(self->address);
}

static PyObject *handle_close_method(Handle *self, PyObject *unused)
{
    return handle_close(self) < 0 ? NULL : Py_NewRef(Py_None);
}

static PyObject *handle_detach(Handle *self, PyObject *unused)
{
    PyObject *address = handle_int(self);
    if (address) {
        self->closed = true;
        Py_CLEAR(self->destroy);
    }
    return address;
}

PyObject *handle_kept(Handle *self, PyObject *unused)
{
    return self->primary->kept ? PyDict_Copy(self->primary->kept) : Py_NewRef(Py_None);
}

static PyObject *handle_closed(Handle *self, void *unused)
{
    return PyBool_FromLong(!handle_is_open(self));
}

static PyObject *handle_device(Handle *self, void *unused)
{
    bool can_be_asked = PyObject_TypeCheck((PyObject *)self, StreamType) && handle_is_open(self);
    int device = can_be_asked ? device_of_stream((PyObject *)self, self->address)
                              : remembered_device(self, NO_DEVICE);
    return device < 0 ? Py_NewRef(Py_None) : PyLong_FromLong(device);
}

static PyObject *handle_element(Handle *self, void *unused)
{
    Element element = self->primary->element;
    return Py_BuildValue("z", element ? elements[element].name : NULL);
}

static Py_hash_t handle_hash(Handle *self) { return PyObject_Hash(self->identity); }

static PyObject *handle_compare(Handle *self, PyObject *object, int operation)
{
    Handle *other = as_handle(object);
    if (!other || (operation != Py_EQ && operation != Py_NE))
        return Py_NewRef(Py_NotImplemented);
    /* A destroyed object's address may be given to a new one. */
    if (self->primary != other->primary &&
        !(object_exists(self->primary) && object_exists(other->primary)))
        return PyBool_FromLong(operation == Py_NE);
    return PyObject_RichCompare(self->identity, other->identity, operation);
}

static PyObject *handle_repr(Handle *self)
{
    OWNED PyObject *name = PyType_GetName(Py_TYPE((PyObject *)self));
    const char *state = handle_is_open(self) ? "" : "closed ";
    char address[24];
    snprintf(address, sizeof address, "0x%" PRIx64, self->address);
    return name ? PyUnicode_FromFormat("<%s%U %s>", state, name, address) : NULL;
}

static PyObject *handle_reduce(Handle *self, PyObject *unused)
{
    return PyErr_Format(PyExc_TypeError, "%R stands for one C object in this process, so it cannot "
                        "be copied or pickled; share it, or create another", self);
}

static PyMethodDef handle_methods[] = {
    {"close", (PyCFunction)handle_close_method, METH_NOARGS,
     "close($self, /)\n--\n\nDestroy the object if this handle owns it, and refuse further use."},
    {"detach", (PyCFunction)handle_detach, METH_NOARGS,
     "detach($self, /)\n--\n\n"
     "Close the handle without destroying the object, and return its address."},
    {"_kept", (PyCFunction)handle_kept, METH_NOARGS, NULL},
    {"__reduce__", (PyCFunction)handle_reduce, METH_NOARGS, NULL},
    {"__enter__", (PyCFunction)handle_enter, METH_NOARGS, NULL},
    {"__exit__", (PyCFunction)handle_close_method, METH_VARARGS, NULL},
    {0},
};

/* The cycle collector does not look inside a handle. It finalizes in any order, and a stream must
   not go before the handle that keeps it. */
PyType_Spec handle_spec = {
    .name = "hipbind_runtime.handles.Handle",
    .basicsize = sizeof(Handle),
    .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE | Py_TPFLAGS_IMMUTABLETYPE,
    .slots = (PyType_Slot[]){
        {Py_tp_doc, "Handle(address, /)\n--\n\n"
                    "An opaque C object. Calling the class borrows the one at `address`."},
        {Py_tp_new, handle_construct},
        {Py_tp_dealloc, handle_dealloc},
        {Py_tp_repr, handle_repr},
        {Py_tp_hash, handle_hash},
        {Py_tp_richcompare, handle_compare},
        {Py_tp_methods, handle_methods},
        {Py_tp_getset, (PyGetSetDef[]){
            {"closed", (getter)handle_closed},
            {"_element", (getter)handle_element},
            {"device", (getter)handle_device, NULL, "The GPU that it belongs to, or None."}, {0}}},
        {Py_tp_members, (PyMemberDef[]){
            {"__weaklistoffset__", T_PYSSIZET, offsetof(Handle, weak_references), READONLY}, {0}}},
        {Py_nb_int, handle_int},
        {0},
    },
};

PyType_Spec stream_spec = {
    .name = "hipbind_runtime.handles.Stream",
    .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE | Py_TPFLAGS_IMMUTABLETYPE,
    .slots = (PyType_Slot[]){
        {Py_tp_doc, "A handle whose parameters also take other libraries' stream objects."},
        {0},
    },
};
