/* The pointer table of a batched routine: from a list of arrays, from one array whose first axis is
   the batch, or ready-made. */
#include "arguments/arguments.h"

static int upload_table(Call *call, const Step *step, PyObject *addresses)
{
    uint64_t stream;
    if (call->plan->stream_slot != ABSENT)
        stream = call->words[call->plan->stream_slot];
    else if (ask_handle(call, call->plan->get_stream, "reading the stream", &stream) < 0)
        return -1;
    PyObject *release;
    OWNED PyObject *answer = PyObject_CallFunction(step->table.upload, "OK", addresses, stream);
    if (!answer || !PyArg_ParseTuple(answer, "KO", &call->words[step->slot], &release))
        return -1;
    call_undo_with(call, step, release);
    return 0;
}

/* A table is itself an array of addresses. */
static int check_as_array(Call *call, const Step *step)
{
    Step table = *step;
    table.type = (Type){.kind = KIND_ADDRESS, .element = EL_UINT64, .target = EL_UINT64};
    table.memory = step->table.pointers;
    return check_array(call, &table);
}

static bool is_ready_made(Call *call, const Step *step, const View *view)
{
    bool is_wide = view->element == EL_INT64 || view->element == EL_UINT64;
    return is_wide && (view->rank < 2 || view->element != expected_element(call, step));
}

/* Whether the checks of one item hold for another. */
static bool is_like(const View *item, const View *checked)
{
    return item->element == checked->element && item->itemsize == checked->itemsize &&
           item->space == checked->space && item->readonly == checked->readonly &&
           item->rank == checked->rank && item->device == checked->device &&
           (item->device != NO_DEVICE || has_one_device) &&
           !((item->address ^ checked->address) & (item->itemsize - 1)) &&
           !memcmp(item->shape, checked->shape, item->rank * sizeof *item->shape) &&
           !memcmp(item->strides, checked->strides, item->rank * sizeof *item->strides);
}

/* Reads the array, and adds whatever keeps its memory to `held`. */
static const View *held_view(Call *call, const Step *step, PyObject *object, PyObject *held,
                             Reading *reading)
{
    reading->reader = NULL;
    if (is_device_memory(object))
        return device_memory_view(object);
    reading->buffer = NULL;
    reading->borrows = step->keeper == ABSENT;
    reading->device_suffices = step->memory.sure_space & DEVICE;
    if (read_array(object, reading) < 0)
        return NULL;
    OWNED PyObject *keep = reading->keep;
    return keep && PyList_Append(held, keep) < 0 ? NULL : &reading->view;
}

static int fill_from_list(Call *call, const Step *step, PyObject *held, uint64_t *addresses,
                          Py_ssize_t count)
{
    Reading readings[2], *reading = readings; /* the other one is that of `checked` */
    const View *checked = NULL;
    uint64_t shift = 0; /* from a reversed view's first element to its lowest */
    for (Py_ssize_t index = 0; index < count; index++) {
        PyObject *item = PyList_GetItem(held, index);
        if (raw_address(item, addresses + index)) {
            if (item == Py_None && check_null(call, step) < 0)
                return blame_item(index);
            continue;
        }
        const View *view = held_view(call, step, item, held, reading);
        if (!view || note_written(call, step, item, reading->reader) < 0)
            return blame_item(index);
        if (!checked || !is_like(view, checked)) {
            if (check_item(call, step, view, &shift) < 0)
                return blame_item(index);
            shift -= view->address;
            checked = view;
            reading = readings + (reading == readings);
        }
        addresses[index] = view->address + shift;
    }
    return 0;
}

static int fill_from_batch(Call *call, const Step *step, const View *batch, uint64_t *addresses,
                           Py_ssize_t count)
{
    View item = *batch;
    item.rank--, item.shape++, item.strides++;
    if (count == 0 || view_finish(&item, (int64_t *)item.strides, true) < 0)
        return count ? -1 : 0;
    /* The second item shows whether the stride keeps them all aligned. */
    for (Py_ssize_t index = 0; index < count && index < 2; index++) {
        item.address = batch->address + index * batch->strides[0];
        if (check_item(call, step, &item, addresses + index) < 0)
            return blame_item(index);
    }
    for (Py_ssize_t index = 2; index < count; index++)
        addresses[index] = addresses[0] + index * batch->strides[0];
    return 0;
}

/* C never looks at the rest. */
static Py_ssize_t items_used(Call *call, const Step *step, const View *batch, int64_t given)
{
    int64_t needed = given;
    if (!surely(call, step->table.pointers.extent.length, &needed))
        return given;
    if (needed > given)
        return FAIL(PyExc_ValueError, "the %s is too short: the routine needs %lld items, and it "
                    "has %lld", batch ? "array's first axis" : "list", (long long)needed,
                    (long long)given);
    return needed < 0 ? 0 : needed;
}

/* The slot comes to hold a list: a list's items, whatever keeps their memory, and the addresses. */
int pass_table(Call *call, const Step *step)
{
    PyObject *object = given_for(call, step);
    const View *batch = call->views[step->slot];
    if (object == Py_None &&
        (call->plan->reads_unused_tables ? touches_no_array(call) : is_untouched(call, step)))
        return 0;
    if (batch ? is_ready_made(call, step, batch) : !is_list(object))
        return check_as_array(call, step);
    if (batch && batch->rank == 0)
        return FAIL(PyExc_ValueError, "the array has no first axis to be the batch");
    if (batch && !is_device_memory(object) && note_written(call, step, object, reader_for(object)))
        return -1;
    OWNED PyObject *keep = call->holding & BIT(step->slot) ? call->held[step->slot] : NULL;
    call->holding &= ~BIT(step->slot);
    PyObject *held = call_hold(call, step, batch ? Py_BuildValue("[O]", keep ?: Py_None)
                                                 : PySequence_List(object));
    Py_ssize_t count =
        held ? items_used(call, step, batch, batch ? batch->shape[0] : PyList_Size(held)) : -1;
    uint64_t *word = &call->words[step->slot];
    OWNED PyObject *packed =
        count < 0 ? NULL : PyBytes_FromStringAndSize(NULL, times(count, sizeof *word));
    if (!packed)
        return -1;
    uint64_t *addresses = (uint64_t *)PyBytes_AsString(packed);
    if ((batch ? fill_from_batch(call, step, batch, addresses, count)
               : fill_from_list(call, step, held, addresses, count)) < 0 ||
        PyList_Append(held, packed) < 0)
        return -1;
    *word = count ? (uint64_t)addresses : 0;
    int space = count ? required_space(call, &step->table.pointers) : HOST;
    return space == DEVICE ? upload_table(call, step, packed) : space < 0 ? -1 : 0;
}

/* Borrowed, and None for a table that hipbind did not make. */
PyObject *table_addresses(const Call *call, const Step *step)
{
    PyObject *held = call->holding & BIT(step->slot) ? call->held[step->slot] : Py_None;
    return PyList_CheckExact(held) ? PyList_GetItem(held, PyList_Size(held) - 1) : Py_None;
}
