/* The state of one call, and the readers that fill it from arguments that point at memory. */
#pragma once

#include "plan/plan.h"

/* The fields before `plan` start as zeros, and each step fills in its own slot. */
typedef struct {
    uint64_t holding;   /* the slots of `held` that are in use */
    uint64_t listed;    /* the slots that were given lists */
    uint64_t undoable;  /* the slots of `undo` that are in use */
    uint64_t measuring; /* the slots whose extents are being found, to read their items */
    Handle *destroying;
    PyObject *written;    /* the tensors that the routine writes */
    PyObject *inspection; /* the debug mode's, once the ordinary checks have passed */
    uint8_t pin_count, buffer_count;
    uint8_t mode; /* the pointer mode's Space, or 0 until it is asked */
    bool unsure;  /* an expression has needed something that is not known */
    bool knows_worker, succeeded;

    const Plan *plan;
    PyObject *routine;
    PyObject *const *args;
    const uint64_t *configuration; /* of a kernel: the grid, the block and the shared memory */
    bool resumed;                  /* a postponed destroy, whose handle is already closed */
    Reading *next_reading;         /* there is room for each argument that may be an array */
    PyObject *tell_autograd;       /* of what is `written` */

    uint64_t words[MAX_SLOTS]; /* what C gets */
    int64_t numbers[MAX_SLOTS]; /* what expressions see */
    const View *views[MAX_SLOTS]; /* NULL for a list, a Pointer or None */
    Element elements[MAX_SLOTS];
    Handle *handles[MAX_SLOTS];
    Cell cells[MAX_SLOTS];
    PyObject *held[MAX_SLOTS];
    PyObject *undo[MAX_SLOTS]; /* releases a table, or takes back a callback */
    Handle *pins[MAX_SLOTS];
    Py_buffer buffers[MAX_SLOTS];

    /* These are set with `knows_worker`. */
    int current, worker; /* the current GPU, and the one that does the work */
    bool needs_access;   /* its arrays must be where the worker can reach them */
    Place kept_place;    /* of the last array that is to be kept */
} Call;

#define BIT(slot) ((uint64_t)1 << (slot))

INLINE PyObject *given_for(const Call *call, const Step *step)
{
    return call->args[step->argument];
}

/* Keep `object` until the call ends. This takes its reference, and gives it back borrowed. */
INLINE PyObject *call_hold(Call *call, const Step *step, PyObject *object)
{
    call->holding |= object ? BIT(step->slot) : 0;
    return call->held[step->slot] = object;
}

INLINE void call_undo_with(Call *call, const Step *step, PyObject *function)
{
    call->undo[step->slot] = Py_NewRef(function);
    call->undoable |= BIT(step->slot);
}

/* Call a `status get(handle, &answer)` routine on the first handle. Without one, the answer is 0.
   These only read a field, so the GIL is kept. */
INLINE int ask_handle(Call *call, int64_t getter, const char *question, uint64_t *answer)
{
    *answer = 0;
    if (!getter)
        return 0;
    uint64_t handle = call->words[call->plan->handle_slot];
    int status = ((int (*)(uint64_t, uint64_t *))getter)(handle, answer);
    return LIKELY(status == 0) ? 0 : check_status(call->plan, (uint64_t)status, question);
}

/* The last of its handles that was given a stream, or NULL. */
INLINE const Handle *handle_with_stream(const Call *call)
{
    const Handle *told = NULL;
    for (int index = 0; index < call->pin_count; index++)
        told = call->pins[index]->primary->stream ? call->pins[index]->primary : told;
    return told;
}

/* reading.c */
int read_argument(Call *call, const Step *step);
int read_memory(Call *call, const Step *step);
bool is_device_memory(PyObject *object);
int note_written(Call *call, const Step *step, PyObject *array, const Reader *reader);

/* arrays.c */
int check_array(Call *call, const Step *step);
int check_item(Call *call, const Step *step, const View *view, uint64_t *address);
int pass_scalar(Call *call, const Step *step);
int pass_result(Call *call, const Step *step);
Space told_space(Call *call, const Memory *memory);
int required_space(Call *call, const Memory *memory);
Element expected_element(Call *call, const Step *step);

/* peer_access.c */
int check_handle_access(Call *call, const Step *step);
int check_array_access(Call *call, const Step *step, const View *view);

/* none.c */
bool is_untouched(Call *call, const Step *step);
bool touches_no_array(Call *call);
int may_be_null(Call *call, const Step *step);
int check_null(Call *call, const Step *step);
bool scalar_holds(Call *call, const Step *step, int64_t value);

/* lists.c */
INLINE bool is_list(PyObject *object) { return PyList_Check(object) || PyTuple_Check(object); }
int read_list(Call *call, const Step *step);
int check_list(Call *call, const Step *step);
PyObject *listed_items(const Call *call, const Step *step);
int update_list(Call *call, const Step *step);
void unpin_list(Call *call, const Step *step);
int blame_item(Py_ssize_t index);

/* tables.c */
int pass_table(Call *call, const Step *step);
PyObject *table_addresses(const Call *call, const Step *step);

/* callbacks.c */
int pass_callback(Call *call, const Step *step);
PyObject *new_callback(PyObject *module, PyObject *args);

/* remembered.c */
int64_t recall(Call *call, int slot, PyObject *fact);
int remember(Call *call, const Step *step);
int note_answer(Call *call, const Step *step);
int64_t reported_size(Call *call, const Query *query); /* 0 if there was no query */
int check_requirement(Call *call, const Step *step);
PyObject *remembered(PyObject *module, PyObject *handle);

/* explanations.c */
PyObject *given_arguments(const Call *call);
int explain(const Call *call, const Step *step, const char *topic);
int too_short(const Call *call, const Step *step, const char *topic, int64_t needed,
              int64_t available, const char *units);

/* C's loops, or an array's axes: `count` items, `step` apart. */
typedef struct {
    int64_t count, step;
} Run;

#define UNKNOWN_COUNT (-1)

enum { ALONG, ACROSS, BATCH, LOOP_COUNT };

/* An extent in one call. Steps are in elements, and a loop that the routine lacks runs once. */
typedef struct {
    const Extent *extent; /* as much of it as is known */
    Run loops[LOOP_COUNT];
    int64_t span; /* the least that the routine spans: 0 if it touches nothing, or UNKNOWN_COUNT */
} Reach;

/* axes.c */
int64_t items_on_axes(Call *call, const Extent *extent);
int check_axes(Call *call, const Step *step, const View *view);
int check_order(const Call *call, const Step *step, const View *view, const Run *loops, int count);

/* layout.c */
int long_axes(const View *view, Run *axes);
bool contains(Run *axes, int count, const Run *loops, int loop_count, int64_t unit,
              int64_t itemsize);
void find_reach(Call *call, const Extent *extent, Reach *reach);
int64_t elements_needed(Call *call, const Step *step);
int check_layout(Call *call, const Step *step, const View *view, uint64_t *address);

/* items.c */
int64_t item_of(Call *call, const Step *step, Operand index);
int64_t fold_items(Call *call, const Step *step, Operation operation);

/* expression.c */
int64_t evaluate_node(Call *call, Operand operand);

/* The value of what is not known, which `surely` tells from a real one. */
INLINE int64_t unknown(Call *call)
{
    call->unsure = true;
    return 0;
}

INLINE int64_t evaluate(Call *call, Operand operand)
{
    return LIKELY(operand < MAX_SLOTS) ? call->numbers[operand] : evaluate_node(call, operand);
}

/* False if it rests on something that is not known. An ABSENT one leaves `value` as it is. */
INLINE bool surely(Call *call, Operand operand, int64_t *value)
{
    if (LIKELY(operand < MAX_SLOTS)) {
        *value = operand == ABSENT ? *value : call->numbers[operand];
        return true;
    }
    bool was_unsure = call->unsure;
    call->unsure = false;
    *value = evaluate_node(call, operand);
    bool is_sure = !call->unsure;
    call->unsure = was_unsure;
    return is_sure;
}
