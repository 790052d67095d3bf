/* The items of integer arrays, for expressions. Those on the host are known at once, and others
   only to the debug mode. The array has been read, but may be yet to fail its checks. */
#include "arguments/arguments.h"

typedef struct {
    uint64_t address;
    int64_t count; /* that were given, and that the routine does not leave untouched */
    Element element;
    bool on_host;
    bool is_whole; /* the routine touches just these, and all of them */
} Items;

/* Nothing is read behind a Pointer, nor from an output before the routine has written it. */
static bool find_items(Call *call, const Step *step, Items *items)
{
    if (step->role != ROLE_ARRAY || step->type.translated ||
        (step->memory.intent >= INTENT_OUT && !call->succeeded))
        return false;
    const View *view = call->views[step->slot];
    bool wants_host = told_space(call, &step->memory) == HOST;
    if (call->listed & BIT(step->slot))
        *items = (Items){call->words[step->slot], PyTuple_Size(listed_items(call, step)),
                         expected_element(call, step), true};
    else if (view && view->contiguous && wants_host)
        *items = (Items){view->address, view->count, view->element,
                         view->space & HOST || unified_memory || is_pinned(view->address)};
    else if (view && view->contiguous && call->inspection)
        *items = (Items){view->address, view->count, view->element, false};
    else
        return false;
    if (!is_integer(items->element) || (wants_host && !items->on_host))
        return false;
    if (call->measuring & BIT(step->slot)) /* its extent rests on its own items */
        return true;
    Reach reach;
    call->measuring |= BIT(step->slot);
    find_reach(call, &step->memory.extent, &reach);
    call->measuring &= ~BIT(step->slot);
    if (reach.span == UNKNOWN_COUNT)
        return step->memory.extent.length == ABSENT && step->memory.extent.when == ABSENT;
    int64_t touched = 1;
    for (int loop = 0; loop < LOOP_COUNT; loop++)
        touched = times(touched, reach.loops[loop].count);
    items->is_whole = touched == reach.span && reach.span <= items->count;
    items->count = reach.span < items->count ? reach.span : items->count;
    return true;
}

/* The sum or the largest of `count` items from `first` on. */
static int64_t fold(Call *call, const Items *items, int64_t first, int64_t count, bool adds)
{
    int size = elements[items->element].size;
    const char *memory = (const char *)items->address + first * size;
    OWNED PyObject *copy = NULL;
    if (!items->on_host && count) {
        if (!PyErr_Occurred())
            copy = PyObject_CallMethod(call->inspection, "read", "KL", memory, count * size);
        if (!copy || copy == Py_None || !(memory = PyBytes_AsString(copy)))
            return unknown(call);
    }
    int64_t folded = adds ? 0 : INT64_MIN;
    for (; count; count--, memory += size) {
        uint64_t word = 0;
        memcpy(&word, memory, size);
        int64_t item = (int64_t)widen(items->element, word);
        folded = adds ? plus(folded, item) : item > folded ? item : folded;
    }
    return folded;
}

int64_t item_of(Call *call, const Step *step, Operand operand)
{
    Items items;
    int64_t index = 0;
    if (!find_items(call, step, &items) || !surely(call, operand, &index) || index < 0 ||
        index >= items.count)
        return unknown(call);
    return fold(call, &items, index, 1, true);
}

int64_t fold_items(Call *call, const Step *step, Operation operation)
{
    Items items;
    if (!find_items(call, step, &items) || !items.is_whole || (!items.count && operation != OP_SUM))
        return unknown(call);
    return fold(call, &items, 0, items.count, operation == OP_SUM);
}
