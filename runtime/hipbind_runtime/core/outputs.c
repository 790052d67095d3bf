/* What follows the C call: the values it returns, and what its handles now keep and know. */
#include "call.h"

static PyObject *returned_handle(Call *call, const Step *step, const void *result)
{
    uint64_t address;
    if (handle_address(&step->type, &call->cells[step->slot], &address) < 0)
        return NULL;
    /* Where the target's handle is an int, zero may name an object. */
    if (!address && step->type.size == sizeof(void *)) {
        if (!step->destroy)
            return Py_NewRef(Py_None);
        raise_status(call->plan, *(const uint64_t *)result,
                     PyUnicode_FromFormat("it reported success but gave a null %U, as happens "
                                          "when there is no usable GPU", step->name));
        return NULL;
    }
    Handle *owner = step->owner == ABSENT ? NULL : call->handles[step->owner];
    Handle *handle = handle_new((PyTypeObject *)step->type.cls, address, step->destroy, owner);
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

/* An enumerator may say which of several things is being set, so each has its own place. */
static PyObject *place_to_keep(const Call *call, const Step *kept)
{
    const Plan *plan = call->plan;
    PyObject *place = Py_NewRef(kept->key);
    for (const Step *step = plan->steps; place && step < plan->steps + plan->step_count; step++)
        if (step->role == ROLE_VALUE && step->type.kind == KIND_ENUM)
            place = Py_BuildValue("(NL)", place, (long long)call->numbers[step->slot]);
    return place;
}

static int keep_argument(Call *call, const Step *step)
{
    Handle *keeper = call->handles[step->keeper];
    PyObject *argument = call->args[step->argument];
    if (!keeper)
        return 0;
    PyObject *kept = call->holding & BIT(step->slot)
                         ? PyTuple_Pack(2, argument, call->held[step->slot])
                         : Py_NewRef(argument);
    PyObject *place = kept ? place_to_keep(call, step) : NULL;
    int status = place ? handle_keep(keeper, place, kept) : -1;
    Py_XDECREF(kept);
    Py_XDECREF(place);
    return status;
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

PyObject *collect_outputs(Call *call, const void *result)
{
    const Plan *plan = call->plan;
    if (UNLIKELY(plan->after) && call_for_effect(plan->after, NULL) < 0)
        return NULL;
    const char *slots = PyBytes_AsString(plan->outputs);
    Py_ssize_t first = plan->returns_result, count = first + PyBytes_Size(plan->outputs);
    PyObject *values = PyTuple_New(count);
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
    if (!values)
        return NULL;
    PyObject *outputs = plan->pack ? PyObject_CallObject(plan->pack, values)
                                   : Py_NewRef(count ? PyTuple_GetItem(values, 0) : Py_None);
    Py_DECREF(values);
    return outputs;
}
