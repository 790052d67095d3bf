/* Errors that `plan/explanations.py` completes, from the declaration and the arguments. */
#include "arguments/arguments.h"

PyObject *given_arguments(const Call *call)
{
    return pack_tuple(call->args, call->plan->argument_count);
}

/* Raises, or for some topics warns. */
int explain(const Call *call, const Step *step, const char *topic)
{
    OWNED PyObject *none = PyObject_CallMethod(call->plan->failures, "explain", "NOs",
                                               given_arguments(call), step->name, topic);
    return none ? 0 : -1;
}

int too_short(const Call *call, const Step *step, const char *topic, int64_t needed,
              int64_t available, const char *units)
{
    bool is_ready_made = step->role == ROLE_TABLE && step != call->plan->in_slot[step->slot];
    Py_XDECREF(PyObject_CallMethod(call->plan->failures, "explain", "NOsLLs", given_arguments(call),
                                   step->name, is_ready_made ? "count" : topic, needed, available,
                                   units));
    return -1;
}
