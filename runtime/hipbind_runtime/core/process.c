/* The times when HIP must not be called: at exit, after a fork, and inside a host callback. */
#include "core.h"

#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

#define EXIT_WAIT_MILLISECONDS 5000

unsigned process_generation;
static atomic_bool exiting;
static atomic_int running_callbacks;
static _Thread_local int callback_depth;
static PyObject *deferred;
static bool is_scheduled;

bool is_exiting(void) { return exiting; }

bool in_callback(void) { return callback_depth > 0; }

static int run_deferred(void *unused)
{
    is_scheduled = false;
    if (in_callback() || exiting || !deferred)
        return 0; /* leaving the callback schedules this again */
    PyObject *functions = deferred;
    deferred = NULL;
    for (Py_ssize_t index = 0; index < PyList_Size(functions); index++) {
        PyObject *function = PyList_GetItem(functions, index);
        if (call_for_effect(function, NULL) < 0)
            PyErr_WriteUnraisable(function);
    }
    Py_DECREF(functions);
    return 0;
}

/* Have the main thread call `function` after the current callback. */
int defer(PyObject *function)
{
    PyObject *list = PyList_New(0); /* first, as it can let other threads in */
    if (!list)
        return -1;
    if (deferred)
        Py_DECREF(list);
    else
        deferred = list;
    return PyList_Append(deferred, function);
}

/* Takes the GIL, unless Python is exiting, when that would end or hang HIP's thread. */
bool callback_enter(PyGILState_STATE *state)
{
    running_callbacks++;
    if (exiting) {
        running_callbacks--;
        return false;
    }
    callback_depth++;
    *state = PyGILState_Ensure();
    return true;
}

/* Gives up the GIL. */
void callback_leave(PyGILState_STATE state)
{
    if (deferred && !is_scheduled)
        is_scheduled = Py_AddPendingCall(run_deferred, NULL) == 0;
    PyGILState_Release(state);
    callback_depth--;
    running_callbacks--;
}

static PyObject *on_exit_begun(PyObject *self, PyObject *unused)
{
    exiting = true;
    Py_BEGIN_ALLOW_THREADS
    for (int waited = 0; running_callbacks > 0 && waited < EXIT_WAIT_MILLISECONDS; waited++)
        usleep(1000);
    Py_END_ALLOW_THREADS
    return Py_NewRef(Py_None);
}

static void on_fork_in_child(void)
{
    process_generation++;
    running_callbacks = callback_depth;
}

int process_init(void)
{
    static PyMethodDef on_exit = {"on_exit_begun", on_exit_begun, METH_NOARGS, NULL};
    if (pthread_atfork(NULL, NULL, on_fork_in_child) != 0)
        return FAIL(PyExc_MemoryError, "cannot register a fork handler");
    PyObject *atexit = PyImport_ImportModule("atexit");
    if (!atexit)
        return -1;
    PyObject *result =
        PyObject_CallMethod(atexit, "register", "N", PyCFunction_New(&on_exit, NULL));
    Py_DECREF(atexit);
    Py_XDECREF(result);
    return result ? 0 : -1;
}
