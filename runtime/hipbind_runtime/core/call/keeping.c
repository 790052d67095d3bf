/* Whatever C keeps, hipbind keeps: for a handle that stores an argument, and for a graph that is
   being captured. */
#include "call/call.h"

#define LEGACY_STREAM 1 /* which, like the null stream, cannot be captured */

static PyObject *referred_by(PyObject *structs)
{
    PyObject *all = PyTuple_New(PyTuple_Size(structs));
    for (Py_ssize_t index = 0; all && index < PyTuple_Size(structs); index++) {
        PyObject *some = PyObject_CallMethod(PyTuple_GetItem(structs, index), "_referred", NULL);
        if (!some || PyTuple_SetItem(all, index, some) < 0)
            Py_CLEAR(all);
    }
    return all;
}

/* An argument with all that it refers to now. A struct may be changed, and a graph closed, while
   what C made from it goes on using that. */
static PyObject *as_it_is_now(const Call *call, const Step *step)
{
    PyObject *argument = given_for(call, step);
    if (call->listed & BIT(step->slot) && step->type.kind == KIND_STRUCT)
        return referred_by(listed_items(call, step));
    if (call->holding & BIT(step->slot))
        return PyTuple_Pack(2, argument, call->held[step->slot]);
    if (PyObject_TypeCheck(argument, HandleType) && ((Handle *)argument)->primary->kept)
        return Py_BuildValue("(ON)", argument, handle_kept((Handle *)argument, NULL));
    return Py_NewRef(argument);
}

/* An enumerator, or a handle after the keeper, may say which of several things is being set. */
static PyObject *place_to_keep(const Call *call, const Step *kept)
{
    const Plan *plan = call->plan;
    PyObject *place = PyTuple_Pack(2, plan->name, kept->name);
    for (const Step *step = plan->values.first; place && step < plan->values.end; step++)
        if (step->role == ROLE_VALUE && step->type.kind == KIND_ENUM)
            place = Py_BuildValue("(NL)", place, (long long)call->numbers[step->slot]);
        else if (is_handle(step) && step->slot == kept->keeper + 1 && step->keeper == ABSENT)
            place = Py_BuildValue("(NK)", place, (unsigned long long)call->words[step->slot]);
    return place;
}

static void note_stream(const Plan *plan, Handle *keeper, PyObject *stream, uint64_t address)
{
    OWNED PyObject *previous = keeper->stream;
    keeper->stream = Py_NewRef(stream);
    keeper->stream_address = address;
    bool may_be_elsewhere = plan->on_runtime && has_several_devices();
    keeper->stream_device = may_be_elsewhere ? device_of_stream(stream, address) : NO_DEVICE;
    Py_CLEAR(keeper->follower);
}

PyObject *follow(PyObject *module, PyObject *args)
{
    Handle *handle;
    PyObject *follower;
    if (!PyArg_ParseTuple(args, "O!O!:follow", HandleType, &handle, &PyTuple_Type, &follower))
        return NULL;
    replace(&handle->primary->follower, Py_NewRef(follower));
    return Py_NewRef(Py_None);
}

int keep_argument(Call *call, const Step *step)
{
    Handle *keeper = call->handles[step->keeper];
    if (!keeper || (is_handle(step) && call->handles[step->slot] &&
                    call->handles[step->slot]->primary == keeper->primary))
        return 0;
    if (step->type.foreign_stream)
        note_stream(call->plan, keeper->primary, given_for(call, step), call->words[step->slot]);
    if (is_array(step))
        keeper->primary->kept_place = call->knows_worker ? call->kept_place : (Place){0};
    OWNED PyObject *kept = as_it_is_now(call, step);
    OWNED PyObject *place = kept ? place_to_keep(call, step) : NULL;
    return place ? handle_keep(keeper, place, kept) : -1;
}

/* The stream that the call's work went to, or 0. */
HOT uint64_t stream_of(const Call *call)
{
    const Plan *plan = call->plan;
    if (plan->stream_slot != ABSENT)
        return call->words[plan->stream_slot];
    const Handle *told = handle_with_stream(call);
    uint64_t stream = told ? told->stream_address : 0;
    if (plan->get_stream)
        call_own(plan->get_stream, call->words[plan->handle_slot], (uint64_t)&stream);
    bool is_closed = told && stream == told->stream_address &&
                     PyObject_TypeCheck(told->stream, HandleType) &&
                     !object_exists(((Handle *)told->stream)->primary);
    return is_closed ? 0 : stream;
}

NOINLINE static int keep_if_capturing(const Call *call, uint64_t stream)
{
    int capturing = 0;
    if (call_own(own.is_capturing, stream, (uint64_t)&capturing))
        call_own(own.get_last_error, 0, 0);
    if (!capturing)
        return 0;
    OWNED PyObject *used = PyList_New(0);
    FOR_EACH(step, call->plan->steps) {
        /* A list of handles is one of nodes, which keep their graph. */
        if (is_memory(step) || step->role == ROLE_BYTES
                ? step->type.kind == KIND_HANDLE
                : !is_handle(step) || step->type.foreign_stream)
            continue;
        OWNED PyObject *kept = used ? as_it_is_now(call, step) : NULL;
        if (!kept || PyList_Append(used, kept) < 0)
            return -1;
    }
    OWNED PyObject *none = call_in(CAPTURES, "keep", "(KO)", stream, used);
    return none ? 0 : -1;
}

HOT int keep_for_capture(const Call *call)
{
    uint64_t stream = stream_of(call);
    return LIKELY(stream <= LEGACY_STREAM) ? 0 : keep_if_capturing(call, stream);
}
