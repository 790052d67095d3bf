/* Reading a host array by the buffer protocol. */
#include "base/base.h"

static Element element_of_format(const char *format, int64_t itemsize)
{
    bool swapped = *format == '>' || *format == '!';
    if (*format && strchr("@=<>!^", *format))
        format++;
    if (swapped && itemsize > 1)
        return EL_UNKNOWN;
    if (format[0] == 'Z' && format[1])
        return element_of_kind('c', itemsize);
    if (!format[0] || format[1])
        return strcmp(format, "1s") == 0 ? EL_CHAR : EL_UNKNOWN;
    char kind = strchr("efd", *format)       ? 'f'
                : strchr("bhilqn", *format)  ? 'i'
                : strchr("BHILQNP", *format) ? 'u'
                : strchr("cs", *format)      ? 'S'
                : *format == '?'             ? 'b'
                                             : '?';
    return element_of_kind(kind, itemsize);
}

/* Field names stand between colons. */
static bool holds_objects(const char *format)
{
    for (bool in_name = false; *format; format++) {
        in_name ^= *format == ':';
        if (*format == 'O' && !in_name)
            return true;
    }
    return false;
}

static int read_exported(const Py_buffer *buffer, Reading *reading)
{
    View *view = &reading->view;
    const char *format = buffer->format ? buffer->format : "B";
    if (holds_objects(format))
        return FAIL(PyExc_TypeError, "the array holds Python objects");
    /* A ctypes pointer's buffer is the pointer itself, not what it points at. */
    if (buffer->ndim == 0 && (format[0] == '&' || format[0] == 'X' || !strcmp(format, "<P") ||
                              !strcmp(format, "<z") || !strcmp(format, "<Z")))
        return FAIL(PyExc_TypeError, "pass a ctypes pointer's address as hipbind.Pointer(address)");
    view->address = (uint64_t)buffer->buf;
    view->itemsize = buffer->itemsize;
    view->element = element_of_format(format, buffer->itemsize);
    view->space = HOST;
    view->readonly |= buffer->readonly;
    return read_axes(reading, buffer->ndim, buffer->shape, buffer->strides, 1);
}

static Element element_of_dtype(PyObject *dtype, int64_t itemsize)
{
    OWNED PyObject *name = PyObject_GetAttrString(dtype, "name");
    const char *text = name ? PyUnicode_AsUTF8AndSize(name, NULL) : NULL;
    Element element = text ? element_named(text) : EL_UNKNOWN;
    clear_error();
    bool is_beyond_numpy = element == EL_BFLOAT16 || is_float8(element);
    return is_beyond_numpy && elements[element].size == itemsize ? element : EL_UNKNOWN;
}

/* NumPy gives no format for some dtypes, such as bfloat16 and datetime64. Else the error stands. */
NOINLINE static int read_without_format(PyObject *object, Reading *reading)
{
    if (!PyErr_ExceptionMatches(PyExc_ValueError))
        return -1;
    OWNED PyObject *error = take_error(), *dtype = PyObject_GetAttr(object, names.dtype);
    OWNED PyObject *has_objects = dtype ? PyObject_GetAttrString(dtype, "hasobject") : NULL;
    if (has_objects == Py_True)
        return FAIL(PyExc_TypeError, "the array holds Python objects");
    Py_buffer buffer;
    if (has_objects != Py_False || PyObject_GetBuffer(object, &buffer, PyBUF_STRIDES) < 0) {
        clear_error();
        raise_error(Py_NewRef(error));
        return -1;
    }
    int status = read_exported(&buffer, reading);
    PyBuffer_Release(&buffer);
    replace(&reading->keep, Py_NewRef(object));
    if (status == 0)
        reading->view.element = element_of_dtype(dtype, reading->view.itemsize);
    return status;
}

int read_buffer(PyObject *object, Reading *reading)
{
    Py_buffer temporary, *buffer = reading->buffer;
    PyObject *exporter = object;
    if (!buffer) {
        buffer = &temporary;
        exporter = reading->keep = PyMemoryView_FromObject(object);
    }
    if (!exporter || PyObject_GetBuffer(exporter, buffer, PyBUF_RECORDS_RO) < 0)
        return read_without_format(object, reading);
    int status = read_exported(buffer, reading);
    reading->used_buffer = status == 0 && buffer == reading->buffer;
    if (!reading->used_buffer)
        PyBuffer_Release(buffer);
    return status;
}
