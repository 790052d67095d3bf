/* Launching a kernel: its grid and block are checked here, and its arguments as any routine's. */
#include "call.h"

enum { GRID, BLOCK = 3, SHARED = 6, CONFIGURATION_SIZE };
enum { FUNCTION_SLOT, STREAM_SLOT, FIRST_ARGUMENT };

/* As `kernels/devices.py` packs them: the most that each part of a configuration may be. */
typedef struct {
    int64_t most[CONFIGURATION_SIZE], threads;
} Limits;

static int read_length(PyObject *object, const char *what, int64_t least, int64_t most,
                       uint64_t *length)
{
    if (!PyIndex_Check(object))
        return WRONG_TYPE(object, "an int for %s", what);
    Py_ssize_t value = PyNumber_AsSsize_t(object, NULL);
    if (value == -1 && PyErr_Occurred())
        return -1;
    *length = value;
    if (value < least || value > most)
        return FAIL(PyExc_ValueError, "%s must be from %lld to %lld here, not %R", what,
                    (long long)least, (long long)most, object);
    return 0;
}

static int read_lengths(PyObject *object, const int64_t *most, uint64_t *lengths)
{
    static const char *const axes[] = {"x", "y", "z"};
    lengths[1] = lengths[2] = 1;
    if (LIKELY(PyLong_CheckExact(object)) || PyIndex_Check(object))
        return read_length(object, axes[0], 1, most[0], lengths);
    bool is_dim3 = !is_list(object) && has_attribute(object, names.memory);
    Py_ssize_t count = is_dim3 ? 3 : is_list(object) ? PySequence_Size(object) : 0;
    if (count < 1 || count > 3)
        return WRONG_TYPE(object, "an int, a tuple of one to three, or a dim3");
    for (int axis = 0; axis < count; axis++) {
        PyObject *item =
            is_dim3 ? PyObject_GetAttrString(object, axes[axis]) : PySequence_GetItem(object, axis);
        int status = item ? read_length(item, axes[axis], 1, most[axis], lengths + axis) : -1;
        Py_XDECREF(item);
        if (status < 0)
            return -1;
    }
    return 0;
}

/* Returns the name of what is wrong, or NULL. */
static const char *configure(PyObject *const *given, const Limits *limits, uint64_t *configuration)
{
    if (read_lengths(given[0], limits->most + GRID, configuration + GRID) < 0)
        return "grid";
    uint64_t *block = configuration + BLOCK;
    if (read_lengths(given[1], limits->most + BLOCK, block) < 0)
        return "block";
    if (block[0] * block[1] * block[2] > (uint64_t)limits->threads) {
        set_error(PyExc_ValueError, "it has %llu threads, and this kernel can have at most %lld",
                  (unsigned long long)(block[0] * block[1] * block[2]), (long long)limits->threads);
        return "block";
    }
    int status = read_length(given[2], "its bytes", 0, limits->most[SHARED], configuration + SHARED);
    return status < 0 ? "shared_memory" : NULL;
}

uint64_t invoke_kernel(Call *call)
{
    typedef uint64_t W;
    const Plan *plan = call->plan;
    void *parameters[MAX_SLOTS];
    for (const Step *step = plan->steps; step < plan->steps + plan->step_count; step++) {
        uint64_t *word = &call->words[step->slot];
        bool is_address = step->role == ROLE_BYTES ||
                          (step->role == ROLE_VALUE && is_complex(step->type.target));
        parameters[step->slot] = is_address ? (void *)*word : word;
    }
    const W *c = call->configuration;
    int status;
    Py_BEGIN_ALLOW_THREADS
    status = ((int (*)(W, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, W,
                       void **, void **))plan->address)(
        call->words[FUNCTION_SLOT], c[0], c[1], c[2], c[3], c[4], c[5], c[SHARED],
        call->words[STREAM_SLOT], parameters + FIRST_ARGUMENT, NULL);
    Py_END_ALLOW_THREADS
    return (unsigned)status;
}

static PyObject *launch_on(PyObject *entry, PyObject *const *args)
{
    PyObject *routine = PyTuple_GetItem(entry, 0), *all[MAX_SLOTS];
    const Plan *plan = plan_of(routine);
    Py_ssize_t count = plan ? PyTuple_Size(args[5]) : -1;
    if (count < 0)
        return NULL;
    if (count != plan->argument_count - FIRST_ARGUMENT) {
        raise_error(PyObject_CallFunction(plan->left_out_error, "n", count));
        return NULL;
    }
    uint64_t configuration[CONFIGURATION_SIZE];
    const Limits *limits = (const Limits *)PyBytes_AsString(PyTuple_GetItem(entry, 2));
    const char *wrong = configure(args + 1, limits, configuration);
    if (wrong) {
        if (PyErr_ExceptionMatches(PyExc_Exception))
            raise_error(PyObject_CallFunction(plan->blame, "sN", wrong, take_error()));
        return NULL;
    }
    all[FUNCTION_SLOT] = PyTuple_GetItem(entry, 1);
    all[STREAM_SLOT] = args[4];
    for (Py_ssize_t index = 0; index < count; index++)
        all[FIRST_ARGUMENT + index] = PyTuple_GetItem(args[5], index);
    return call_routine(plan, routine, all, false, configuration);
}

PyObject *launch(PyObject *module, PyObject *const *args, Py_ssize_t count)
{
    if (count != 6)
        return PyErr_Format(PyExc_TypeError, "launch() takes 6 arguments");
    int device = -1; /* which has the mapping ask, and report any failure */
    call_own(own.get_device, (uint64_t)&device, 0);
    PyObject *key = PyLong_FromLong(device);
    PyObject *entry = key ? PyObject_GetItem(args[0], key) : NULL;
    PyObject *result = entry ? launch_on(entry, args) : NULL;
    Py_XDECREF(entry);
    Py_XDECREF(key);
    return result;
}
