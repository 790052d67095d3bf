/* What follows the C call: the values it returns, and what its handles now keep and know. */
#include "call/call.h"

static PyObject *returned_handle(Call *call, const Step *step, const void *result)
{
    uint64_t address;
    if (handle_address(&step->type, &call->cells[step->slot], &address) < 0)
        return NULL;
    /* Where the target's handle is an int, zero may name an object. */
    if (!address && step->type.size == sizeof(void *)) {
        if (!step->destroy || step->nullable)
            return Py_NewRef(Py_None);
        raise_status(call->plan, *(const uint64_t *)result,
                     PyUnicode_FromFormat("it reported success but gave a null %U, as happens "
                                          "when there is no usable GPU", step->name));
        return NULL;
    }
    Handle *owner = step->owner == ABSENT ? NULL : call->handles[step->owner];
    PyTypeObject *type = (PyTypeObject *)step->type.cls;
    Handle *handle = step->reclaims ? handle_reclaim(type, address, step->destroy)
                                    : handle_new(type, address, step->destroy, owner);
    if (handle && step->lasting)
        handle->lasting = true;
    if (handle && step->type_slot != ABSENT)
        handle->primary->element = call->elements[step->type_slot];
    return (PyObject *)(call->handles[step->slot] = handle);
}

static PyObject *output_of(Call *call, const Step *step, const void *result)
{
    const char *memory = (const char *)call->words[step->slot];
    if (step->role == ROLE_TEXT && step->binary)
        return PyBytes_FromStringAndSize(memory, call->numbers[step->slot]);
    if (step->role == ROLE_TEXT)
        return PyUnicode_DecodeUTF8(memory, strlen(memory), "replace");
    if (step->role == ROLE_RESULT) {
        Element element = call->elements[step->slot];
        return element ? number_to_python(element, &call->cells[step->slot]) : Py_NewRef(Py_None);
    }
    if (step->role == ROLE_RETURNED && step->type.kind == KIND_HANDLE)
        return returned_handle(call, step, result);
    return value_to_python(&step->type, memory);
}

static int update_memories(Call *call)
{
    const Plan *plan = call->plan;
    const Step *step = plan->steps, *memories = step + plan->step_count;
    for (; step < memories; step++)
        if ((step->role == ROLE_RETURNED || step->role == ROLE_UPDATED) &&
            (step->type.kind == KIND_INTEGER || step->type.kind == KIND_ENUM))
            call->numbers[step->slot] = widen(step->type.target, call->cells[step->slot].word);
    for (; step < memories + plan->memory_count; step++)
        if ((step->role == ROLE_REMEMBER ? remember(call, step) : note_answer(call, step)) < 0)
            return -1;
    return 0;
}

/* Takes the reference. */
static PyObject *as_returned(const Plan *plan, PyObject *values)
{
    PyObject *outputs = plan->pack             ? PyObject_CallObject(plan->pack, values)
                        : PyTuple_Size(values) ? Py_NewRef(PyTuple_GetItem(values, 0))
                                               : Py_NewRef(Py_None);
    Py_DECREF(values);
    return outputs;
}

PyObject *collect_outputs(Call *call, const void *result)
{
    const Plan *plan = call->plan;
    const char *slots = PyBytes_AsString(plan->outputs);
    Py_ssize_t first = plan->returns_result, count = first + PyBytes_Size(plan->outputs);
    PyObject *values = PyTuple_New(count);
    if (plan->result_slot != ABSENT)
        call->cells[plan->result_slot].word = *(const uint64_t *)result;
    for (Py_ssize_t index = 0; values && index < count; index++) {
        PyObject *value = index < first
                              ? value_to_python(&plan->result, result)
                              : output_of(call, step_in_slot(plan, slots[index - first]), result);
        if (!value || PyTuple_SetItem(values, index, value) < 0)
            Py_CLEAR(values);
    }
    for (const Step *step = plan->steps; values && step < plan->steps + plan->step_count; step++)
        if ((call->listed & BIT(step->slot) && update_list(call, step) < 0) ||
            (step->keeper != ABSENT && keep_argument(call, step) < 0))
            Py_CLEAR(values);
    if (values && plan->memory_count && update_memories(call) < 0)
        Py_CLEAR(values);
    return values ? as_returned(plan, values) : NULL;
}

/* Outputs start as zeros, or as they were passed. What a failed creator leaves is nobody's. */
static bool was_written(const Call *call, const Step *step)
{
    const char *memory = (const char *)call->words[step->slot];
    if (step->role == ROLE_UPDATED)
        return (int64_t)widen(step->type.target, *(uint64_t *)memory) != call->numbers[step->slot];
    if (step->role != ROLE_RETURNED || step->destroy || step->type.kind == KIND_STRING)
        return false;
    for (int64_t index = 0; index < step->type.size; index++)
        if (memory[index])
            return true;
    return false;
}

/* Gives the StatusError that is set whatever C wrote before it failed, and advice. */
NOINLINE void collect_after_failure(Call *call, const void *result)
{
    const Plan *plan = call->plan;
    PyObject *error = take_error();
    for (const Step *step = plan->steps; step < plan->steps + plan->step_count; step++)
        if (call->listed & BIT(step->slot) && update_list(call, step) < 0)
            clear_error();
    const char *slots = PyBytes_AsString(plan->outputs);
    Py_ssize_t first = plan->returns_result, count = first + PyBytes_Size(plan->outputs);
    PyObject *values = PyTuple_New(count);
    bool any = false;
    for (Py_ssize_t index = 0; values && index < count; index++) {
        const Step *step = index < first ? NULL : step_in_slot(plan, slots[index - first]);
        PyObject *value = step && was_written(call, step) ? output_of(call, step, result) : NULL;
        clear_error();
        any |= value != NULL;
        PyTuple_SetItem(values, index, value ? value : Py_NewRef(Py_None));
    }
    PyObject *outputs = any ? as_returned(plan, Py_NewRef(values)) : NULL;
    if (!outputs || PyObject_SetAttrString(error, "outputs", outputs) < 0)
        clear_error();
    PyObject *arguments = pack_tuple(call->args, plan->argument_count);
    Py_XDECREF(PyObject_CallFunction(plan->advise, "ON", error, arguments));
    clear_error();
    Py_XDECREF(outputs);
    Py_XDECREF(values);
    raise_error(error);
}
