/* Reading a host array by the buffer protocol. */
#include "core.h"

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
    if (view_set_rank(view, buffer->ndim) < 0)
        return -1;
    view->address = (uint64_t)buffer->buf;
    view->itemsize = buffer->itemsize;
    view->element = element_of_format(format, buffer->itemsize);
    view->space = HOST;
    view->readonly |= buffer->readonly;
    for (int axis = 0; axis < view->rank; axis++) {
        reading->shape[axis] = buffer->shape[axis];
        if (buffer->strides)
            reading->strides[axis] = buffer->strides[axis];
    }
    return view_finish(view, reading->strides, buffer->strides != NULL);
}

int read_buffer(PyObject *object, Reading *reading)
{
    Py_buffer temporary, *buffer = reading->buffer;
    if (!buffer) {
        buffer = &temporary;
        object = reading->keep = PyMemoryView_FromObject(object);
    }
    if (!object || PyObject_GetBuffer(object, buffer, PyBUF_RECORDS_RO) < 0)
        return -1;
    int status = read_exported(buffer, reading);
    reading->used_buffer = status == 0 && buffer == reading->buffer;
    if (!reading->used_buffer)
        PyBuffer_Release(buffer);
    return status;
}
