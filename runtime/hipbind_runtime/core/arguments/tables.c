/* The pointer table of a batched routine: from a list of arrays, from one array whose first axis is
   the batch, or ready-made. */
#include "arguments/arguments.h"

static int upload_table(Call *call, const Step *step, PyObject *addresses)
{
    uint64_t stream;
    if (step->stream_slot != ABSENT)
        stream = call->words[step->stream_slot];
    else if (ask_handle(call, call->plan->get_stream, "reading the stream", &stream) < 0)
        return -1;
    PyObject *release;
    PyObject *answer =
        PyObject_CallFunction(step->hook, "OK", addresses, (unsigned long long)stream);
    int status =
        answer && PyArg_ParseTuple(answer, "KO", &call->words[step->slot], &release) ? 0 : -1;
    if (status == 0)
        call_undo_with(call, step, release);
    Py_XDECREF(answer);
    return status;
}

/* A table is itself an array of addresses. */
static Step as_array(const Step *step)
{
    Step table = *step;
    table.type = (Type){.kind = KIND_ADDRESS, .element = EL_UINT64, .target = EL_UINT64};
    table.space = step->table_space;
    table.writable = table.matrix = table.has_layout = table.writes = false;
    table.axes = NULL;
    table.length = step->capacity;
    table.when = table.unit = ABSENT;
    table.is_table = true;
    table.type_slot = table.inc = table.cols = table.ld = table.batch = table.stride = ABSENT;
    return table;
}

static int pass_raw_table(Call *call, const Step *step, PyObject *object)
{
    if (object != Py_None ||
        (call->plan->reads_unused_tables ? touches_no_array(call) : is_untouched(call, step)))
        return 0;
    Step table = as_array(step);
    return check_null(call, &table);
}

static bool is_ready_made(const Call *call, const Step *step, const View *view)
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
    reading->device_suffices = step->space & DEVICE;
    if (read_array(object, reading) < 0)
        return NULL;
    int status = reading->keep ? PyList_Append(held, reading->keep) : 0;
    Py_XDECREF(reading->keep);
    return status < 0 ? NULL : &reading->view;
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
            if (check_array(call, step, view, &shift) < 0)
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
        if (check_array(call, step, &item, addresses + index) < 0)
            return blame_item(index);
    }
    for (Py_ssize_t index = 2; index < count; index++)
        addresses[index] = addresses[0] + index * batch->strides[0];
    return 0;
}

/* C never looks at the rest. */
static Py_ssize_t items_used(const Call *call, const Step *step, const View *batch, int64_t given)
{
    int64_t needed = step->capacity == ABSENT ? given : evaluate(call, step->capacity);
    if (needed > given)
        return FAIL(PyExc_ValueError, "the %s is too short: the routine needs %lld items, and it "
                    "has %lld", batch ? "array's first axis" : "list", (long long)needed,
                    (long long)given);
    return needed < 0 ? 0 : needed;
}

int pass_table(Call *call, const Step *step, PyObject *object)
{
    uint64_t *word = &call->words[step->slot];
    if (raw_address(object, word))
        return pass_raw_table(call, step, object);
    /* A list's items, then whatever keeps their memory. */
    PyObject *held = is_list(object) ? PySequence_List(object) : PyList_New(0);
    if (!held)
        return -1;
    call_hold(call, step, held);
    Reading reading;
    const View *batch = NULL;
    if (!is_list(object)) {
        Step table = as_array(step);
        if (!(batch = held_view(call, &table, object, held, &reading)))
            return -1;
        if (is_ready_made(call, step, batch))
            return check_array(call, &table, batch, word);
        if (batch->rank == 0)
            return FAIL(PyExc_ValueError, "the array has no first axis to be the batch");
        if (note_written(call, step, object, reading.reader) < 0)
            return -1;
    }
    Py_ssize_t count = items_used(call, step, batch, batch ? batch->shape[0] : PyList_Size(held));
    PyObject *packed =
        count < 0 ? NULL : PyBytes_FromStringAndSize(NULL, times(count, sizeof *word));
    int status = packed ? PyList_Append(held, packed) : -1;
    Py_XDECREF(packed);
    if (status < 0)
        return -1;
    uint64_t *addresses = (uint64_t *)PyBytes_AsString(packed);
    status = batch ? fill_from_batch(call, step, batch, addresses, count)
                   : fill_from_list(call, step, held, addresses, count);
    *word = count ? (uint64_t)addresses : 0;
    if (status < 0 || count == 0)
        return status;
    int space = required_space(call, step->table_space);
    if (space != DEVICE)
        return space < 0 ? -1 : 0;
    return upload_table(call, step, packed);
}
