/* When None may stand for memory: only where C is known not to use it. */
#include "arguments/arguments.h"

/* Whether an array or a table has a known extent, and that is empty. */
bool is_untouched(const Call *call, const Step *step)
{
    if (step->recalls || step->query_slots)
        return false;
    if (step->role == ROLE_TABLE && step->capacity != ABSENT && evaluate(call, step->capacity) <= 0)
        return true;
    bool has_extent = step->length != ABSENT || step->cols != ABSENT || step->axes;
    return has_extent && elements_needed(call, step) <= 0;
}

bool touches_no_array(const Call *call)
{
    const Plan *plan = call->plan;
    bool has_arrays = false;
    for (const Step *step = plan->steps; step < plan->steps + plan->step_count; step++) {
        if (is_array(step) && !is_untouched(call, step))
            return false;
        has_arrays |= is_array(step);
    }
    return has_arrays;
}

/* The scalar's bytes, or None where they cannot be had. */
static PyObject *bytes_of_scalar(const Call *call, const Step *step, Py_ssize_t size)
{
    const Plan *plan = call->plan;
    unsigned long long address = call->words[step->slot];
    Space space = step->space == POINTER_MODE ? call->mode : step->space;
    if (space == HOST)
        return PyBytes_FromStringAndSize((const char *)address, size);
    unsigned long long handle = call->words[plan->handle_slot];
    return PyObject_CallMethod(plan->questions, "read_device", "KKn", handle, address, size);
}

/* False also where the value is not known, as behind a Pointer. It may leave an exception set. */
bool scalar_holds(const Call *call, int slot, int64_t value)
{
    const Step *step = step_in_slot(call->plan, slot);
    Step known;
    if (step->recalls) {
        apply_remembered((Call *)call, step, &known);
        if ((step = &known)->space != HOST)
            return false;
    }
    Element element = expected_element(call, step);
    uint64_t address;
    if (PyErr_Occurred() || raw_address(call->args[step->argument], &address) ||
        !is_convertible(element))
        return false;
    PyObject *bytes = bytes_of_scalar(call, step, elements[element].size), *found = NULL;
    if (bytes && bytes != Py_None) {
        Cell cell = {.doubles = {0, 0}};
        memcpy(&cell, PyBytes_AsString(bytes), elements[element].size);
        found = number_to_python(element, &cell);
    }
    PyObject *wanted = found ? PyLong_FromLongLong(value) : NULL;
    bool holds = wanted && PyObject_RichCompareBool(found, wanted, Py_EQ) > 0;
    Py_XDECREF(bytes);
    Py_XDECREF(found);
    Py_XDECREF(wanted);
    return holds;
}

static int is_measuring(const Call *call)
{
    const Plan *plan = call->plan;
    if (plan->handle_slot == ABSENT)
        return 0;
    unsigned long long handle = call->words[plan->handle_slot];
    PyObject *answer = PyObject_CallMethod(plan->questions, "is_measuring", "K", handle);
    int measuring = answer ? PyObject_IsTrue(answer) : -1;
    Py_XDECREF(answer);
    return measuring;
}

int may_be_null(const Call *call, const Step *step)
{
    bool passes = step->nullable || (step->null_when != ABSENT && evaluate(call, step->null_when));
    if (passes || PyErr_Occurred())
        return PyErr_Occurred() ? -1 : 1;
    /* The workspace can depend on a scalar, so measuring it may read one. */
    return step->role == ROLE_SCALAR ? touches_no_array(call) : is_measuring(call);
}

int check_null(const Call *call, const Step *step)
{
    int64_t needed = elements_needed(call, step);
    int passes = needed <= 0 ? 1 : may_be_null(call, step);
    if (passes)
        return passes < 0 ? -1 : 0;
    return FAIL(PyExc_ValueError, "got None, but the routine needs an array of length %lld; "
                "Pointer(0) passes NULL unchecked", (long long)needed);
}
