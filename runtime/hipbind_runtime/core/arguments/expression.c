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

/* An array's address, or the elements in it. Its own step may be yet to come, and raises then. */
static int64_t peek(const Call *call, int slot, bool at_address)
{
    const Step *step = step_in_slot(call->plan, slot);
    PyObject *object = call->args[step->argument];
    uint64_t address;
    if (!is_array(step)) /* a handle or a scalar, which comes before any array */
        return at_address ? (int64_t)call->words[slot] : unknown(call);
    if (raw_address(object, &address))
        return at_address ? (int64_t)address : unknown(call);
    if (is_list(object))
        return at_address ? (PyObject_Size(object) ? (int64_t)object : 0) : unknown(call);
    Reading reading = {.device_suffices = true};
    const View *view = PyObject_TypeCheck(object, DeviceMemoryType) ? device_memory_view(object)
                       : read_array(object, &reading) == 0          ? &reading.view
                                                                    : NULL;
    int64_t found = !view ? unknown(call) : at_address ? (int64_t)view->address
                    : view->contiguous ? view->count : unknown(call);
    clear_error();
    if (view)
        Py_XDECREF(reading.keep);
    return found;
}

/* The array has passed its checks by now. Nothing is read behind a Pointer. */
static int64_t item_of(const Call *call, int slot, int64_t index)
{
    const Step *step = step_in_slot(call->plan, slot);
    bool was_unsure = call->unsure;
    int64_t count = elements_needed(call, step);
    ((Call *)call)->unsure = was_unsure;
    uint64_t unchecked;
    if (step->space != HOST || raw_address(call->args[step->argument], &unchecked) || index < 0 ||
        index >= count)
        return unknown(call);
    uint64_t word = 0;
    int size = elements[step->type.target].size;
    memcpy(&word, (const char *)call->words[slot] + index * size, size);
    return (int64_t)widen(step->type.target, word);
}

static int64_t fold_items(const Call *call, int slot, Operation operation)
{
    int64_t count = elements_needed(call, step_in_slot(call->plan, slot));
    int64_t folded = item_of(call, slot, 0);
    for (int64_t index = 1; index < count && !call->unsure; index++) {
        int64_t item = item_of(call, slot, index);
        folded = operation == OP_SUM ? plus(folded, item) : item > folded ? item : folded;
    }
    return folded;
}

static int64_t device_in_use(const Call *call)
{
    int device = current_device();
    if (has_several_devices())
        note_use(device, NO_DEVICE);
    return device == NO_DEVICE ? unknown(call) : device;
}

/* `getter` is a `status get(handle, &answer)`. If it fails, the routine itself says why. */
static int64_t ask(const Call *call, int slot, uint64_t getter)
{
    int64_t answer = 0;
    return ask_own(getter, call->words[slot], (uint64_t)&answer) ? answer : unknown(call);
}

int64_t evaluate_node(const Call *call, int64_t operand)
{
    const Node *node = &call->plan->nodes[operand - MAX_SLOTS];
    int slot = (int)node->first;
    switch (node->operation) {
    case OP_CONSTANT: return node->first;
    case OP_HOLDS: return scalar_holds(call, slot, node->second);
    case OP_RECALL: return recall(call, slot, node->name);
    case OP_ASK: return ask(call, slot, node->second);
    case OP_ITEM: return item_of(call, slot, evaluate(call, node->second));
    case OP_SUM:
    case OP_LARGEST: return fold_items(call, slot, node->operation);
    case OP_UNKNOWN: return unknown(call);
    case OP_ADDRESS: return peek(call, slot, true);
    case OP_ELEMENTS_IN: return peek(call, slot, false);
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
