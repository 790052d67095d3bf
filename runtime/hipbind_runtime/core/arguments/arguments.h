/* The state of one call, and the readers that fill it from arguments that point at memory. */
#pragma once

#include "plan/plan.h"

/* Only the fields before `words` start set; each step fills in its own slot. */
typedef struct {
    const Plan *plan;
    PyObject *routine;
    PyObject *const *args;
    uint64_t holding;  /* the slots of `held` that are in use */
    uint64_t listed;   /* the slots that were given lists */
    uint64_t undoable; /* the slots of `undo` that are in use */
    Handle *destroying;
    PyObject *written, *tell_autograd; /* the tensors that the routine writes, and who must know */
    const uint64_t *configuration; /* of a kernel: the grid, the block and the shared memory */
    int pin_count, buffer_count;
    Space mode;   /* the pointer mode, or 0 until it is asked */
    bool resumed; /* a postponed destroy, whose handle is already closed */
    bool unsure;  /* an expression has needed something that is not known */
    bool knows_worker;

    uint64_t words[MAX_SLOTS]; /* what C gets */
    int64_t numbers[MAX_SLOTS]; /* what expressions see */
    Element elements[MAX_SLOTS];
    Handle *handles[MAX_SLOTS];
    Cell cells[MAX_SLOTS];
    PyObject *held[MAX_SLOTS];
    PyObject *undo[MAX_SLOTS]; /* releases a table, or takes back a callback */
    Handle *pins[MAX_SLOTS];
    Py_buffer buffers[MAX_SLOTS];

    /* These are set with `knows_worker`. */
    int current, worker; /* the current GPU, and the one that does the work */
    bool needs_reach;    /* its arrays must be where the worker can reach them */
    Place kept_place;    /* of the last array that is to be kept */
} Call;

#define BIT(slot) ((uint64_t)1 << (slot))

/* Keep `object`, whose reference this takes, until the call ends. */
INLINE void call_hold(Call *call, const Step *step, PyObject *object)
{
    call->held[step->slot] = object;
    call->holding |= BIT(step->slot);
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

/* reach.c */
int check_handle_reach(Call *call, const Step *step);
int check_array_reach(Call *call, const Step *step, const View *view);

/* arrays.c */
int pass_array(Call *call, const Step *step, PyObject *object);
int pass_scalar(Call *call, const Step *step, PyObject *object);
int pass_result(Call *call, const Step *step, PyObject *object);
int check_array(Call *call, const Step *step, const View *view, uint64_t *address);
bool is_device_memory(PyObject *object);
int note_written(Call *call, const Step *step, PyObject *array, const Reader *reader);
int required_space(Call *call, Space declared);
Element expected_element(const Call *call, const Step *step);

/* none.c */
bool is_untouched(const Call *call, const Step *step);
bool touches_no_array(const Call *call);
int may_be_null(const Call *call, const Step *step);
int check_null(const Call *call, const Step *step);
bool scalar_holds(const Call *call, int slot, int64_t value);

/* lists.c */
INLINE bool is_list(PyObject *object) { return PyList_Check(object) || PyTuple_Check(object); }
int pass_list(Call *call, const Step *step, PyObject *object);
PyObject *listed_items(const Call *call, const Step *step);
int update_list(Call *call, const Step *step);
void unpin_list(Call *call, const Step *step);
int blame_item(Py_ssize_t index);

/* tables.c */
int pass_table(Call *call, const Step *step, PyObject *object);

/* callbacks.c */
int pass_callback(Call *call, const Step *step, PyObject *object);
PyObject *new_callback(PyObject *module, PyObject *args);

/* remembered.c */
int64_t recall(const Call *call, int slot, PyObject *fact);
int remember(Call *call, const Step *step);
int note_answer(Call *call, const Step *step);
int64_t reported_size(const Call *call, const Step *step); /* 0 if there was no query */
int check_requirement(Call *call, const Step *step);
void apply_remembered(Call *call, const Step *step, Step *known);
PyObject *remembered(PyObject *module, PyObject *handle);

/* explanations.c */
PyObject *explain(const Call *call, const Step *step, const char *topic);
int fail_because(const Call *call, const Step *step, const char *topic, PyObject *stolen_fault);
int too_short(const Call *call, const Step *step, int64_t needed, int64_t available,
              const char *units);
int less_than_reported(const Call *call, const Step *step, int64_t needed, int64_t available,
                       const char *units);

/* C's loops, or an array's axes: `count` items, `step` apart. */
typedef struct {
    int64_t count, step;
} Run;

/* axes.c */
int64_t items_on_axes(const Call *call, const Step *step);
int check_axes(const Call *call, const Step *step, const View *view);
int check_order(const Call *call, const Step *step, const View *view, const Run *loops, int count);

/* layout.c */
int long_axes(const View *view, Run *axes);
bool contains(Run *axes, int count, const Run *loops, int loop_count, int64_t unit,
              int64_t itemsize);
int64_t elements_needed(const Call *call, const Step *step);
int check_layout(const Call *call, const Step *step, const View *view, uint64_t *address);

/* expression.c */
int64_t evaluate_node(const Call *call, int64_t operand);

/* The value of what is not known. Whoever evaluates such an expression looks at `unsure`. */
INLINE int64_t unknown(const Call *call)
{
    ((Call *)call)->unsure = true;
    return 0;
}

INLINE int64_t evaluate(const Call *call, int64_t operand)
{
    return LIKELY(operand < MAX_SLOTS) ? call->numbers[operand] : evaluate_node(call, operand);
}
