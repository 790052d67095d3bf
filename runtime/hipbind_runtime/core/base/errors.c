/* Setting and moving exceptions. */
#include "base/base.h"

#include <sys/syscall.h>
#include <unistd.h>

void set_wrong_type(PyObject *object, const char *expected_format, ...)
{
    va_list values;
    va_start(values, expected_format);
    OWNED PyObject *expected = PyUnicode_FromFormatV(expected_format, values);
    va_end(values);
    OWNED PyObject *got =
        object == Py_None ? PyObject_Repr(object) : PyType_GetName(Py_TYPE(object));
    if (expected && got)
        PyErr_Format(PyExc_TypeError, "expected %U, got %U", expected, got);
}

/* Clear the current exception and return it, or NULL if there is none. */
PyObject *take_error(void)
{
    OWNED PyObject *kind, *traceback;
    PyObject *error;
    PyErr_Fetch(&kind, &error, &traceback);
    if (!kind)
        return NULL;
    PyErr_NormalizeException(&kind, &error, &traceback);
    if (traceback)
        PyException_SetTraceback(error, traceback);
    return error;
}

/* Takes the reference. NULL raises nothing. */
void raise_error(PyObject *error)
{
    if (error)
        PyErr_Restore(Py_NewRef((PyObject *)Py_TYPE(error)), error,
                      PyException_GetTraceback(error));
}

/* Call `function` with one argument, or none if that is NULL, only to see whether it raises. */
int call_for_effect(PyObject *function, PyObject *argument)
{
    OWNED PyObject *result = PyObject_CallFunctionObjArgs(function, argument, NULL);
    return result ? 0 : -1;
}

/* Call one of the runtime's Python functions, with arguments in a format such as "(Oi)". */
PyObject *call_in(const char *module, const char *function, const char *tuple_format, ...)
{
    va_list values;
    va_start(values, tuple_format);
    OWNED PyObject *arguments = Py_VaBuildValue(tuple_format, values);
    va_end(values);
    OWNED PyObject *imported = arguments ? PyImport_ImportModule(module) : NULL;
    return imported ? PyObject_CallMethod(imported, function, "O", arguments) : NULL;
}

static int raise_pending(void *error)
{
    raise_error(error);
    return -1;
}

/* What a signal handler raised where nothing can be raised is raised at the next chance. */
static void raise_later(PyObject *error)
{
    if (Py_AddPendingCall(raise_pending, error) < 0) {
        raise_error(error);
        PyErr_WriteUnraisable(NULL);
    }
}

static bool runs_signal_handlers(void) { return syscall(SYS_gettid) == getpid(); }

static bool was_interrupted(void)
{
    return PyErr_Occurred() && !PyErr_ExceptionMatches(PyExc_Exception) && runs_signal_handlers();
}

void clear_error(void)
{
    if (was_interrupted())
        raise_later(take_error());
    PyErr_Clear();
}

void report_error(PyObject *source)
{
    if (was_interrupted())
        raise_later(take_error());
    else
        PyErr_WriteUnraisable(source);
}

/* For a function that never fails by itself, and may be repeated. Sets no exception. */
PyObject *call_to_the_end(PyObject *function)
{
    PyObject *result = PyObject_CallNoArgs(function);
    if (!result && runs_signal_handlers()) {
        OWNED PyObject *error = take_error();
        if ((result = PyObject_CallNoArgs(function)))
            raise_later(Py_NewRef(error));
    }
    if (!result)
        report_error(function);
    return result;
}

/* Unlike PyObject_HasAttr from Python 3.13 on, this prints nothing if the lookup raises. */
bool has_attribute(PyObject *object, PyObject *name)
{
    OWNED PyObject *value = PyObject_GetAttr(object, name);
    clear_error();
    return value != NULL;
}
