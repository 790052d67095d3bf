/* The roles of steps and the operations of expressions. Python reads these lists from the module,
   as ROLES and OPERATIONS, so this is the only place that has them. */
#pragma once

/* Steps run in this order: values first because checks use them, and what has side effects last.
   The columns say whether C gets the value itself, and whether the call returns it. */
#define ROLES(ROLE)                                                                                \
    ROLE(CONSTANT, "constant", true, false)                                                        \
    ROLE(VALUE, "value", true, false)                                                              \
    ROLE(UPDATED, "updated", false, true)                                                          \
    ROLE(RETURNED, "returned", false, true)                                                        \
    ROLE(REACH, "reach", false, false)                                                             \
    ROLE(REQUIRE, "require", false, false)                                                         \
    ROLE(TEXT, "text", false, true)                                                                \
    ROLE(BYTES, "bytes", false, false)                                                             \
    ROLE(SCALAR, "scalar", false, false)                                                           \
    ROLE(RESULT, "result", false, true)                                                            \
    ROLE(ARRAY, "array", false, false)                                                             \
    ROLE(REQUIRE_OF_ITEMS, "require_of_items", false, false)                                       \
    ROLE(TABLE, "table", false, false)                                                             \
    ROLE(CALLBACK, "callback", false, false)                                                       \
    ROLE(DESTROYED, "destroyed", true, false)                                                      \
    ROLE(REMEMBER, "remember", false, false)                                                       \
    ROLE(ANSWER, "answer", false, false)                                                           \
    /* The core tells these apart from the above once, so no plan names them. */                   \
    ROLE(RECALLED, "recalled", false, false)                                                       \
    ROLE(INTEGER, "integer", true, false)                                                          \
    ROLE(HANDLE, "handle", true, false)

#define OPERATIONS(OP)                                                                             \
    OP(CONSTANT, "constant") OP(ADD, "+") OP(SUBTRACT, "-") OP(MULTIPLY, "*") OP(DIVIDE, "//")     \
    OP(EQ, "==") OP(NE, "!=") OP(LT, "<") OP(LE, "<=") OP(GT, ">") OP(GE, ">=") OP(AND, "and")     \
    OP(OR, "or") OP(MIN, "min") OP(MAX, "max") OP(ABS, "abs") OP(IF, "if") OP(HOLDS, "holds")   \
    OP(RECALL, "recall") OP(ITEM, "item") OP(ADDRESS, "address") OP(ELEMENTS_IN, "elements_in")    \
    OP(ELEMENT, "element") OP(IS_SET, "is_set") OP(ASK, "ask") OP(UNKNOWN, "unknown")           \
    OP(CURRENT_DEVICE, "current_device") OP(BIT_AND, "&") OP(SUM, "sum") OP(LARGEST, "largest")

#define AS_ROLE(name, ...) ROLE_##name,
#define AS_OPERATION(name, ...) OP_##name,
#define AS_WORD(name, word, ...) word " "

typedef enum { ROLES(AS_ROLE) } Role;
typedef enum { OPERATIONS(AS_OPERATION) } Operation;
