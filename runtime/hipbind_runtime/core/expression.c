/* Evaluates the extents that `plan/expressions.py` compiles. */
#include "arguments.h"

static int64_t floor_divide(int64_t a, int64_t b)
{
    if (b == 0)
        return 0; /* a block size of zero, which the library reports */
    if (a == INT64_MAX || a == INT64_MIN)
        return times(a, b < 0 ? -1 : 1); /* it has overflowed, so its quotient is unknown */
    return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

int64_t evaluate_node(const Call *call, int64_t operand)
{
    const Node *node = &call->plan->nodes[operand - MAX_SLOTS];
    if (node->operation == OP_CONSTANT)
        return node->first;
    if (node->operation == OP_HOLDS)
        return scalar_holds(call, (int)node->first, node->second);
    int64_t a = evaluate(call, node->first);
    if (node->operation == OP_ABS)
        return magnitude(a);
    if (node->operation == OP_IF)
        return evaluate(call, a ? node->second : node->third);
    int64_t b = evaluate(call, node->second);
    switch (node->operation) {
    case OP_ADD: return plus(a, b);
    case OP_SUBTRACT: return plus(a, times(b, -1));
    case OP_MULTIPLY: return times(a, b);
    case OP_DIVIDE: return floor_divide(a, b);
    case OP_EQ: return a == b;
    case OP_NE: return a != b;
    case OP_LT: return a < b;
    case OP_LE: return a <= b;
    case OP_GT: return a > b;
    case OP_GE: return a >= b;
    case OP_AND: return a ? b : a;
    case OP_OR: return a ? a : b;
    case OP_MIN: return a < b ? a : b;
    default: return a > b ? a : b;
    }
}
