/* When None may stand for memory: only where C is known not to use it. */
#include "arguments/arguments.h"

/* Whether an array or a table has a known extent, and that is empty. */
bool is_untouched(Call *call, const Step *step)
{
    const Extent *extent = &step->memory.extent;
    int64_t count = 1;
    if (step->memory.query.slots)
        return false;
    if (step->role == ROLE_TABLE && surely(call, step->table.pointers.extent.length, &count) &&
        count <= 0)
        return true;
    bool has_extent = extent->length != ABSENT || extent->cols != ABSENT || extent->axes;
    return has_extent && elements_needed(call, step) == 0;
}

bool touches_no_array(Call *call)
{
    FOR_EACH(step, call->plan->arrays)
        if (!is_untouched(call, step))
            return false;
    return call->plan->arrays.first < call->plan->arrays.end;
}

/* The scalar's bytes, or None where they cannot be had. */
static PyObject *bytes_of_scalar(Call *call, const Step *step, Py_ssize_t size)
{
    const Memory *memory = &step->memory;
    uint64_t address = call->words[step->slot];
    if ((memory->space == POINTER_MODE ? call->mode : told_space(call, memory)) == HOST)
        return PyBytes_FromStringAndSize((const char *)address, size);
    if (memory->on_host != ABSENT)
        return Py_NewRef(Py_None);
    uint64_t handle = call->words[call->plan->handle_slot];
    return PyObject_CallMethod(call->plan->questions, "read_device", "KKn", handle, address, size);
}

/* False also where the value is not known, as behind a Pointer. It may leave an exception set. */
bool scalar_holds(Call *call, const Step *step, int64_t value)
{
    Element element = expected_element(call, step);
    uint64_t address;
    if (PyErr_Occurred() || raw_address(given_for(call, step), &address) ||
        !is_convertible(element))
        return false;
    OWNED PyObject *bytes = bytes_of_scalar(call, step, elements[element].size);
    if (!bytes || bytes == Py_None)
        return false;
    Cell cell = {.doubles = {0, 0}};
    memcpy(&cell, PyBytes_AsString(bytes), elements[element].size);
    OWNED PyObject *found = number_to_python(element, &cell);
    OWNED PyObject *wanted = found ? PyLong_FromLongLong(value) : NULL;
    return wanted && PyObject_RichCompareBool(found, wanted, Py_EQ) > 0;
}

static int is_measuring(const Call *call)
{
    const Plan *plan = call->plan;
    if (plan->handle_slot == ABSENT)
        return 0;
    uint64_t handle = call->words[plan->handle_slot];
    OWNED PyObject *answer = PyObject_CallMethod(plan->questions, "is_measuring", "K", handle);
    return answer ? PyObject_IsTrue(answer) : -1;
}

int may_be_null(Call *call, const Step *step)
{
    Operand condition = step->memory.null_when;
    bool passes = step->nullable || (condition != ABSENT && evaluate(call, condition));
    if (passes || PyErr_Occurred())
        return PyErr_Occurred() ? -1 : 1;
    /* The workspace can depend on a scalar, so measuring it may read one. */
    return step->role == ROLE_SCALAR ? touches_no_array(call) : is_measuring(call);
}

int check_null(Call *call, const Step *step)
{
    int64_t needed = elements_needed(call, step);
    int passes = needed <= 0 ? 1 : may_be_null(call, step);
    if (passes)
        return passes < 0 ? -1 : 0;
    return FAIL(PyExc_ValueError, "got None, but the routine needs an array of length %lld; "
                "Pointer(0) passes NULL unchecked", (long long)needed);
}
