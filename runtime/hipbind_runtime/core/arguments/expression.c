/* Evaluates the expressions that `plan/expressions.py` compiles. */
#include "arguments/arguments.h"

static int64_t floor_divide(int64_t a, int64_t b)
{
    if (b == 0)
        return 0; /* a block size of zero, which the library reports */
    if (a == INT64_MAX || a == INT64_MIN)
        return times(a, b < 0 ? -1 : 1); /* it has overflowed, so its quotient is unknown */
    return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

static int64_t address_of(const Call *call, int slot)
{
    const Step *step = call->plan->in_slot[slot];
    const View *view = step && is_array(step) ? call->views[slot] : NULL;
    return (int64_t)(view ? view->address : call->words[slot]);
}

static int64_t elements_in(Call *call, const Step *step)
{
    const View *view = is_array(step) ? call->views[step->slot] : NULL;
    return view && view->contiguous ? view->count : unknown(call);
}

static int64_t device_in_use(Call *call)
{
    int device = current_device();
    if (has_several_devices())
        note_use(device, NO_DEVICE);
    return device == NO_DEVICE ? unknown(call) : device;
}

/* `getter` is a `status get(handle, &answer)`. If it fails, the routine itself says why. */
static int64_t ask(Call *call, int slot, uint64_t getter)
{
    int64_t answer = 0;
    return ask_own(getter, call->words[slot], (uint64_t)&answer) ? answer : unknown(call);
}

int64_t evaluate_node(Call *call, Operand operand)
{
    const Node *node = &call->plan->nodes[operand - MAX_SLOTS];
    const Step *const *in_slot = call->plan->in_slot;
    int slot = (int)node->first;
    switch (node->operation) {
    case OP_CONSTANT: return node->first;
    case OP_HOLDS: return scalar_holds(call, in_slot[slot], node->second);
    case OP_RECALL: return recall(call, slot, node->name);
    case OP_ASK: return ask(call, slot, node->second);
    case OP_ITEM: return item_of(call, in_slot[slot], node->second);
    case OP_SUM:
    case OP_LARGEST: return fold_items(call, in_slot[slot], node->operation);
    case OP_UNKNOWN: return unknown(call);
    case OP_ADDRESS: return address_of(call, slot);
    case OP_ELEMENTS_IN: return elements_in(call, in_slot[slot]);
    case OP_ELEMENT: return call->elements[slot];
    case OP_IS_SET: return getenv(PyBytes_AsString(node->name)) != NULL;
    case OP_CURRENT_DEVICE: return device_in_use(call);
    default: break;
    }
    int64_t a = evaluate(call, node->first);
    switch (node->operation) {
    case OP_ABS: return magnitude(a);
    case OP_IF: return evaluate(call, a ? node->second : node->third);
    case OP_AND: return a ? evaluate(call, node->second) : a;
    case OP_OR: return a ? a : evaluate(call, node->second);
    default: break;
    }
    int64_t b = evaluate(call, node->second);
    switch (node->operation) {
    case OP_ADD: return plus(a, b);
    case OP_SUBTRACT: return plus(a, times(b, -1));
    case OP_MULTIPLY: return times(a, b);
    case OP_DIVIDE: return floor_divide(a, b);
    case OP_BIT_AND: return a & b;
    case OP_EQ: return a == b;
    case OP_NE: return a != b;
    case OP_LT: return a < b;
    case OP_LE: return a <= b;
    case OP_GT: return a > b;
    case OP_GE: return a >= b;
    case OP_MIN: return a < b ? a : b;
    default: return a > b ? a : b;
    }
}
