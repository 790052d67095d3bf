/* Destroying the object of a handle that is no longer referenced, at a time when that is safe. */
#include "core.h"

#include <unistd.h>

#define PATIENCE_MS 5000

static PyObject *postponed; /* the handles and memory that wait for a capture to end */
static int destructions;    /* that are under way, in any thread */
static _Thread_local int own_destructions;

/* Some destroy routines wait for the device or unload a module, which no capture survives. */
bool any_capture(void)
{
    PyObject *answer = own.any_capture ? call_to_the_end(own.any_capture) : Py_NewRef(Py_False);
    Py_XDECREF(answer);
    return answer != Py_False;
}

int postpone(PyObject *object)
{
    PyObject *list = PyList_New(0); /* first, as it can start a collection */
    if (!postponed)
        postponed = Py_XNewRef(list);
    Py_XDECREF(list);
    return postponed ? PyList_Append(postponed, object) : -1;
}

/* Each is collected again. */
PyObject *resume_collection(PyObject *module, PyObject *unused)
{
    Py_CLEAR(postponed);
    return Py_NewRef(Py_None);
}

PyObject *await_collection(PyObject *module, PyObject *unused)
{
    for (int waited = 0; destructions > own_destructions && waited < PATIENCE_MS; waited++) {
        Py_BEGIN_ALLOW_THREADS
        usleep(1000);
        Py_END_ALLOW_THREADS
    }
    return Py_NewRef(Py_None);
}

static void destroy_or_postpone(Handle *handle)
{
    destructions++, own_destructions++;
    if (!any_capture()) {
        int mode = own.relaxed;
        call_own(own.exchange_mode, (uint64_t)&mode, 0);
        PyObject *destroy = Py_NewRef(handle->destroy);
        if (handle_close(handle) < 0)
            report_error(destroy);
        Py_DECREF(destroy);
        call_own(own.exchange_mode, (uint64_t)&mode, 0);
        Py_CLEAR(postponed);
    } else if (postpone((PyObject *)handle) < 0) {
        Py_CLEAR(handle->destroy);
    }
    destructions--, own_destructions--;
}

/* A dying handle cannot be an argument, so a new one takes over its object. */
void collect_handle(Handle *handle)
{
    Handle *heir =
        handle_new(Py_TYPE((PyObject *)handle), handle->address, handle->destroy, handle->owner);
    if (heir) {
        heir->kept = Py_XNewRef(handle->kept);
        if (in_callback()) {
            release_later((PyObject *)heir);
            return;
        }
        destroy_or_postpone(heir);
    }
    if (PyErr_Occurred())
        report_error(handle->destroy);
    Py_XDECREF((PyObject *)heir);
}
