/* Errors that `plan/explanations.py` completes, from the declaration and the arguments. */
#include "arguments/arguments.h"

PyObject *explain(const Call *call, const Step *step, const char *topic)
{
    PyObject *arguments = pack_tuple(call->args, call->plan->argument_count);
    return PyObject_CallFunction(call->plan->explain, "sON", topic, step->name, arguments);
}

int fail_because(const Call *call, const Step *step, const char *topic, PyObject *fault)
{
    PyObject *why = fault ? explain(call, step, topic) : NULL;
    if (why)
        PyErr_Format(PyExc_ValueError, "%U%U", fault, why);
    Py_XDECREF(why);
    Py_XDECREF(fault);
    return -1;
}

static PyObject *shortfall(int64_t needed, int64_t available, const char *units)
{
    return PyUnicode_FromFormat(
        "the array is too short: the routine needs %lld %s%s, and it has %lld", (long long)needed,
        units, needed == INT64_MAX ? " or more" : "", (long long)available);
}

int too_short(const Call *call, const Step *step, int64_t needed, int64_t available,
              const char *units)
{
    return fail_because(call, step, step->is_table ? "count" : "extent",
                        shortfall(needed, available, units));
}

int less_than_reported(const Call *call, const Step *step, int64_t needed, int64_t available,
                       const char *units)
{
    return fail_because(call, step, "reported", shortfall(needed, available, units));
}
