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
    if (!sequence || !(PyTuple_CheckExact(sequence) || PySequence_Check(sequence)))
        return -1;
    Py_INCREF(sequence); /* iterating can run code that takes it out of the dict */
    PyObject *tuple = PySequence_Tuple(sequence);
    Py_DECREF(sequence);
    if (!tuple)
        return -1;
    Py_ssize_t count = PyTuple_Size(tuple);
    if (count > MAX_RANK)
        count = -1;
    for (Py_ssize_t index = 0; index < count; index++) {
        integers[index] = PyLong_AsLongLong(PyTuple_GetItem(tuple, index));
        if (integers[index] == -1 && PyErr_Occurred())
            count = -1;
    }
    Py_DECREF(tuple);
    return count;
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
    Py_INCREF(data);
    int readonly = PyObject_IsTrue(PyTuple_GetItem(data, 1));
    /* Before version 2 an empty array's address could be None. */
    PyObject *address = PyTuple_GetItem(data, 0);
    bool valid = readonly >= 0 && (raw_address(address, &view->address) ||
                                   integer_from_python(EL_UINT64, address, &view->address) == 0);
    Py_DECREF(data);
    view->readonly |= readonly > 0;
    return valid ? 0 : malformed("data");
}

static int read_interface(PyObject *interface, Reading *reading)
{
    View *view = &reading->view;
    if (!PyDict_Check(interface))
        return WRONG_TYPE(interface, "__cuda_array_interface__ to be a dict");
    PyObject *mask = PyDict_GetItemWithError(interface, names.mask);
    if (mask && mask != Py_None)
        return FAIL(PyExc_ValueError, "the array has a mask, which C would ignore");
    if (read_typestr(PyDict_GetItemWithError(interface, names.typestr), view) < 0 ||
        read_data(PyDict_GetItemWithError(interface, names.data), view) < 0)
        return -1;
    view->rank =
        (int)read_integers(PyDict_GetItemWithError(interface, names.shape), reading->shape);
    if (view->rank < 0)
        return malformed("shape");
    PyObject *strides = PyDict_GetItemWithError(interface, names.strides);
    bool has_strides = strides && strides != Py_None;
    if (has_strides && read_integers(strides, reading->strides) != view->rank)
        return malformed("strides");
    return view_finish(view, reading->strides, has_strides);
}

int read_cuda_interface(PyObject *object, const Reader *reader, Reading *reading)
{
    PyObject *interface = PyObject_GetAttr(object, names.cuda_interface);
    if (!interface) {
        if (!PyErr_ExceptionMatches(PyExc_AttributeError))
            return -1;
        clear_error();
        return WRONG_TYPE(object, "an array, a Pointer or None");
    }
    reading->view.space = reader->also_on_host ? ANY_SPACE : DEVICE;
    int status = read_interface(interface, reading);
    Py_DECREF(interface);
    return status;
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
    PyObject *typestr = PyObject_GetAttrString(dtype, "str");
    int status = read_typestr(typestr, view);
    Py_XDECREF(typestr);
    if (status == 0) {
        PyObject *previous = last_dtype;
        last = *view;
        last_dtype = Py_NewRef(dtype);
        Py_XDECREF(previous);
    }
    return status;
}

static int read_cupy_device(PyObject *memory, View *view)
{
    PyObject *device = PyObject_GetAttr(memory, names.device_id);
    view->device = device ? (int)PyLong_AsLong(device) : NO_DEVICE;
    Py_XDECREF(device);
    return PyErr_Occurred() ? -1 : 0;
}

/* The same facts, from the attributes that CuPy would build the dictionary from. */
int read_cupy(PyObject *array, Reading *reading)
{
    View *view = &reading->view;
    PyObject *dtype = PyObject_GetAttr(array, names.dtype);
    PyObject *shape = dtype ? PyObject_GetAttr(array, names.shape) : NULL;
    PyObject *strides = shape ? PyObject_GetAttr(array, names.strides) : NULL;
    reading->keep = strides ? PyObject_GetAttr(array, names.data) : NULL;
    PyObject *address = reading->keep ? PyObject_GetAttr(reading->keep, names.ptr) : NULL;
    int status = -1;
    view->space = DEVICE;
    if (address && integer_from_python(EL_UINT64, address, &view->address) == 0 &&
        read_cupy_type(dtype, view) == 0 &&
        (has_one_device || read_cupy_device(reading->keep, view) == 0)) {
        view->rank = (int)read_integers(shape, reading->shape);
        bool valid = view->rank >= 0 && read_integers(strides, reading->strides) == view->rank;
        status = valid ? view_finish(view, reading->strides, true) : malformed("shape");
    }
    Py_XDECREF(dtype);
    Py_XDECREF(shape);
    Py_XDECREF(strides);
    Py_XDECREF(address);
    return status;
}
