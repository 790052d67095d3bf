/* The debug mode's part in a call. `debug/` reads the device, judges what it finds, and waits. */
#include "call/call.h"

unsigned debug_session;

PyObject *set_debug(PyObject *module, PyObject *enabled)
{
    static unsigned sessions;
    int truth = PyObject_IsTrue(enabled);
    if (truth < 0)
        return NULL;
    debug_session = !truth ? 0 : debug_session ? debug_session : ++sessions;
    return Py_NewRef(Py_None);
}

static PyObject *number_or_none(Call *call, Operand operand)
{
    int64_t number = 0;
    bool is_known = operand != ABSENT && surely(call, operand, &number);
    return is_known ? PyLong_FromLongLong(number) : Py_NewRef(Py_None);
}

/* The addresses of the array, or of a table's arrays, or None where they were not checked. */
static PyObject *checked_addresses(const Call *call, const Step *array)
{
    if (array->role == ROLE_TABLE)
        return Py_NewRef(table_addresses(call, array));
    if (!call->views[array->slot] && !(call->listed & BIT(array->slot)))
        return Py_NewRef(Py_None);
    return PyBytes_FromStringAndSize((const char *)&call->words[array->slot], sizeof(uint64_t));
}

static PyObject *inspect_array(Call *call, const Step *step, const Step *array)
{
    const View *view = call->views[step->slot];
    Element element = expected_element(call, array);
    element = element == EL_UNKNOWN && view ? view->element : element;
    bool on_host = view ? view->space == HOST : told_space(call, &array->memory) == HOST;
    Reach reach;
    find_reach(call, &array->memory.extent, &reach);
    const Run *loops = reach.loops;
    OWNED PyObject *base = number_or_none(call, step->contents.base);
    OWNED PyObject *bound = number_or_none(call, step->contents.bound);
    if (PyErr_Occurred())
        return NULL;
    bool is_readable = reach.span > 0 && is_integer(element);
    PyObject *keeper = step->keeper == ABSENT ? NULL : (PyObject *)call->handles[step->keeper];
    return PyObject_CallMethod(
        call->inspection, "take_array", "OONsi((LL)(LL)(LL))OO", step->name, keeper ?: Py_None,
        is_readable ? checked_addresses(call, array) : Py_NewRef(Py_None), elements[element].name,
        on_host || call->listed & BIT(step->slot), loops[ALONG].count, loops[ALONG].step,
        loops[ACROSS].count, loops[ACROSS].step, loops[BATCH].count, loops[BATCH].step, base,
        bound);
}

int inspect_contents(Call *call, const Step *step)
{
    const Step *subject = call->plan->in_slot[step->slot];
    OWNED PyObject *when = number_or_none(call, step->contents.when);
    if (PyErr_Occurred())
        return -1;
    OWNED PyObject *none =
        is_array(subject)
            ? inspect_array(call, step, subject)
            : PyObject_CallMethod(call->inspection, "take_handle", "OO", step->name, when);
    return none ? 0 : -1;
}

/* What a handle is to keep may not be filled in yet, so it is only noted, after the call. */
static int take_inspections(Call *call, bool after)
{
    FOR_EACH(step, call->plan->inspections)
        if ((step->role == ROLE_CONTENTS && step->keeper != ABSENT) == after &&
            (take_step(call, step) < 0 || PyErr_Occurred()))
            return blame(call->plan, step->name);
    return 0;
}

int inspect_before(Call *call)
{
    const Plan *plan = call->plan;
    if (!plan->queues_work && plan->inspections.first == plan->inspections.end)
        return 0;
    call->inspection = call_in("hipbind_runtime.debug", "Inspection", "(ONKI)", plan->source,
                               given_arguments(call), stream_of(call), debug_session);
    return call->inspection ? take_inspections(call, false) : -1;
}

int inspect_after(Call *call)
{
    if (!call->inspection || take_inspections(call, true) < 0)
        return call->inspection ? -1 : 0;
    OWNED PyObject *none = PyObject_CallMethod(call->inspection, "finish", NULL);
    return none ? 0 : -1;
}
