/* Raises StatusError for what a routine returned. */
#include "plan/plan.h"

int raise_status(const Plan *plan, uint64_t word, PyObject *detail)
{
    PyObject *code = number_to_python(plan->result.target, &(Cell){word});
    raise_error(PyObject_CallFunction(plan->status_error, "NN", code, detail));
    return -1;
}

int check_status(const Plan *plan, uint64_t word, const char *detail)
{
    if (!plan->successes)
        return 0;
    PyObject *code = number_to_python(plan->result.target, &(Cell){word});
    int succeeded = code ? PySet_Contains(plan->successes, code) : -1;
    Py_XDECREF(code);
    if (succeeded)
        return succeeded < 0 ? -1 : 0;
    return raise_status(plan, word, PyUnicode_FromString(detail));
}
