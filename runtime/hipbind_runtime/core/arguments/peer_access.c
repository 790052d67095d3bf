/* Whether the GPU that does a call's work can reach its handles and arrays. What is on that GPU
   passes here, and `device/peer_access.py` judges the rest. */
#include "arguments/arguments.h"

#define SEVERAL (-2) /* a plan that is spread over GPUs has forgotten its own */
#define JUDGE "hipbind_runtime.device.peer_access"

/* The work goes to the GPU of the call's stream, or of the stream that its handle was given. */
static void find_worker(Call *call)
{
    if (call->knows_worker)
        return;
    const Plan *plan = call->plan;
    const Handle *told = handle_with_stream(call);
    int device = told ? told->stream_device : NO_DEVICE;
    if (plan->stream_slot != ABSENT) {
        const Step *stream = plan->in_slot[plan->stream_slot];
        device = device_of_stream(given_for(call, stream), call->words[stream->slot]);
    }
    call->current = current_device();
    call->worker = device == NO_DEVICE ? call->current : device;
    call->needs_access = call->configuration != NULL;
    call->kept_place = (Place){0};
    call->knows_worker = true;
    note_use(call->worker, NO_DEVICE);
}

static int require_reach(const Call *call, const char *what, Place place, int worker)
{
    if (place.device < 0 || worker < 0 || place.device == worker)
        return 0;
    OWNED PyObject *none = call_in(JUDGE, "require", "(sKiii)", what, place.address, place.device,
                                   worker, call->current);
    return none ? 0 : -1;
}

/* Its library allocates on the current GPU, and launches on the stream's. */
static int check_own_device(Call *call, const Handle *handle)
{
    Place place = {.device = remembered_device(handle, handle->destroy ? SEVERAL : NO_DEVICE)};
    call->needs_access = place.device != SEVERAL;
    if (place.device < 0 || LIKELY(place.device == call->worker && place.device == call->current))
        return 0;
    note_use(call->worker, place.device);
    if (handle->follower && place.device != call->worker) {
        Py_XDECREF(call_in(JUDGE, "refuse_to_follow", "(ii)", place.device, call->worker));
        return -1;
    }
    if (require_reach(call, "the handle", place, call->current) < 0)
        return -1;
    return call->worker == call->current ? 0
                                         : require_reach(call, "the handle", place, call->worker);
}

/* The handles that have a GPU of their own come before the others. */
NOINLINE int check_handle_access(Call *call, const Step *step)
{
    if (!call->handles[step->slot] || !has_several_devices())
        return 0;
    const Handle *handle = call->handles[step->slot]->primary;
    find_worker(call);
    if (step->has_own_device && check_own_device(call, handle) < 0)
        return -1;
    if (!handle->kept_place.address)
        return 0;
    note_use(call->worker, handle->kept_place.device);
    return call->needs_access
               ? require_reach(call, "an array that it holds", handle->kept_place, call->worker)
               : 0;
}

static int locate(const View *view, Place *place)
{
    *place = (Place){view->address, view->space == DEVICE ? view->device : NO_DEVICE};
    if (view->space != DEVICE || view->device != NO_DEVICE)
        return 0;
    OWNED PyObject *found = call_in(JUDGE, "owner_of", "(K)", view->address);
    place->device = found ? (int)PyLong_AsLong(found) : NO_DEVICE;
    return found ? 0 : -1;
}

/* The runtime's own copies and fills reach any GPU, so there the use is only noted. */
NOINLINE static int check_place(Call *call, const Step *step, const View *view)
{
    if (!call->plan->queues_work || told_space(call, &step->memory) == HOST || !view->count ||
        !has_several_devices())
        return 0;
    Place place;
    if (locate(view, &place) < 0)
        return -1;
    find_worker(call);
    note_use(call->worker, place.device);
    if (step->keeper != ABSENT && place.device != NO_DEVICE)
        call->kept_place = place;
    if (place.device == call->worker || !call->needs_access ||
        (is_array(step) && is_untouched(call, step)))
        return 0;
    return require_reach(call, "the array", place, call->worker);
}

HOT int check_array_access(Call *call, const Step *step, const View *view)
{
    bool is_at_hand = call->knows_worker && view->device == call->worker && step->keeper == ABSENT;
    return LIKELY(is_at_hand) ? 0 : check_place(call, step, view);
}
