/* Reading an array by `__cuda_array_interface__`. Its stream is not waited for. */
#include "base/base.h"

static int malformed(const char *key)
{
    clear_error();
    return FAIL(PyExc_TypeError, "__cuda_array_interface__ has no valid '%s'", key);
}

/* Returns how many there are, or -1. */
static Py_ssize_t read_integers(PyObject *sequence, int64_t *integers)
{
    OWNED PyObject *held = Py_XNewRef(sequence); /* iterating can take it out of the dict */
    bool is_sequence = held && (PyTuple_CheckExact(held) || PySequence_Check(held));
    OWNED PyObject *tuple = is_sequence ? PySequence_Tuple(held) : NULL;
    Py_ssize_t count = tuple ? PyTuple_Size(tuple) : -1;
    if (count > MAX_RANK)
        return -1;
    for (Py_ssize_t index = 0; index < count; index++) {
        integers[index] = PyLong_AsLongLong(PyTuple_GetItem(tuple, index));
        if (integers[index] == -1 && PyErr_Occurred())
            return -1;
    }
    return count;
}

INLINE int read_listed_axes(Reading *reading, PyObject *shape, PyObject *strides)
{
    View *view = &reading->view;
    bool has_strides = strides && strides != Py_None;
    OWNED PyObject *held = Py_XNewRef(strides);
    if ((view->rank = (int)read_integers(shape, reading->shape)) < 0)
        return malformed("shape");
    if (has_strides && read_integers(held, reading->strides) != view->rank)
        return malformed("strides");
    return view_finish(view, reading->strides, has_strides);
}

static int read_typestr(PyObject *typestr, View *view)
{
    Py_ssize_t length = 0;
    const char *text = typestr ? PyUnicode_AsUTF8AndSize(typestr, &length) : NULL;
    if (!text || length < 3 || !strchr("<>|=", text[0]) || !strchr("biufcSVmM", text[1]))
        return malformed("typestr");
    view->itemsize = 0;
    for (const char *digit = text + 2; *digit >= '0' && *digit <= '9'; digit++)
        if ((view->itemsize = 10 * view->itemsize + (*digit - '0')) > INT32_MAX)
            return malformed("typestr");
    bool swapped = text[0] == '>' && view->itemsize > 1;
    view->element = swapped ? EL_UNKNOWN : element_of_kind(text[1], view->itemsize);
    return 0;
}

static int read_data(PyObject *data, View *view)
{
    if (!data || PyTuple_Size(data) != 2)
        return malformed("data");
    OWNED PyObject *held = Py_NewRef(data);
    int readonly = PyObject_IsTrue(PyTuple_GetItem(data, 1));
    /* Before version 2 an empty array's address could be None. */
    PyObject *address = PyTuple_GetItem(data, 0);
    bool valid = readonly >= 0 && (raw_address(address, &view->address) ||
                                   integer_from_python(EL_UINT64, address, &view->address) == 0);
    view->readonly |= readonly > 0;
    return valid ? 0 : malformed("data");
}

int read_cuda_interface(PyObject *object, const Reader *reader, Reading *reading)
{
    View *view = &reading->view;
    OWNED PyObject *interface = PyObject_GetAttr(object, names.cuda_interface);
    if (!interface && !PyErr_ExceptionMatches(PyExc_AttributeError))
        return -1;
    if (!interface) {
        clear_error();
        return WRONG_TYPE(object, "an array, a Pointer or None");
    }
    if (!PyDict_Check(interface))
        return WRONG_TYPE(interface, "__cuda_array_interface__ to be a dict");
    PyObject *mask = PyDict_GetItemWithError(interface, names.mask);
    if (mask && mask != Py_None)
        return FAIL(PyExc_ValueError, "the array has a mask, which C would ignore");
    view->space = reader->also_on_host ? ANY_SPACE : DEVICE;
    if (read_typestr(PyDict_GetItemWithError(interface, names.typestr), view) < 0 ||
        read_data(PyDict_GetItemWithError(interface, names.data), view) < 0)
        return -1;
    return read_listed_axes(reading, PyDict_GetItemWithError(interface, names.shape),
                            PyDict_GetItemWithError(interface, names.strides));
}

static int read_cupy_type(PyObject *dtype, View *view)
{
    static PyObject *last_dtype;
    static View last;
    if (dtype == last_dtype) {
        view->element = last.element;
        view->itemsize = last.itemsize;
        return 0;
    }
    OWNED PyObject *typestr = PyObject_GetAttrString(dtype, "str");
    if (read_typestr(typestr, view) < 0)
        return -1;
    last = *view;
    replace(&last_dtype, Py_NewRef(dtype));
    return 0;
}

/* The same facts, from the attributes that CuPy would build the dictionary from. */
int read_cupy(PyObject *array, Reading *reading)
{
    View *view = &reading->view;
    OWNED PyObject *dtype = PyObject_GetAttr(array, names.dtype);
    OWNED PyObject *shape = dtype ? PyObject_GetAttr(array, names.shape) : NULL;
    OWNED PyObject *strides = shape ? PyObject_GetAttr(array, names.strides) : NULL;
    PyObject *memory = reading->keep = strides ? PyObject_GetAttr(array, names.data) : NULL;
    OWNED PyObject *address = memory ? PyObject_GetAttr(memory, names.ptr) : NULL;
    if (!address || integer_from_python(EL_UINT64, address, &view->address) < 0 ||
        read_cupy_type(dtype, view) < 0)
        return -1;
    if (!has_one_device) {
        OWNED PyObject *device = PyObject_GetAttr(memory, names.device_id);
        view->device = device ? (int)PyLong_AsLong(device) : NO_DEVICE;
        if (PyErr_Occurred())
            return -1;
    }
    view->space = DEVICE;
    return read_listed_axes(reading, shape, strides);
}
