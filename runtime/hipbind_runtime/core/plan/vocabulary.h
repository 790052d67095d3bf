/* The roles of steps and the operations of expressions. Python reads these lists from the module,
   as ROLES and OPERATIONS, so this is the only place that has them. */
#pragma once

/* Steps run in this order: values first because checks use them, and what has side effects last.
   Arrays are read after `access`, so every later step can use their sizes and items.

   The columns are the role, its word, the record of its details, the function that takes such a
   step, and whether C gets the value itself. */
#define ROLES(ROLE)                                                                                \
    ROLE(CONSTANT, "constant", int64_t, pass_constant, true)                                       \
    ROLE(VALUE, "value", Object, pass_value, true)                                                 \
    ROLE(UPDATED, "updated", Object, pass_value, false)                                            \
    ROLE(RETURNED, "returned", Returned, pass_returned, false)                                     \
    ROLE(ACCESS, "access", bool, check_handle_access, false)                                        \
    ROLE(SCALAR, "scalar", Memory, pass_scalar, false)                                             \
    ROLE(RESULT, "result", Memory, pass_result, false)                                             \
    ROLE(REQUIRE, "require", Clause, check_requirement, false)                                     \
    ROLE(TEXT, "text", Text, pass_text, false)                                                     \
    ROLE(BYTES, "bytes", Object, pass_bytes, false)                                                \
    ROLE(ARRAY, "array", Memory, check_array, false)                                               \
    ROLE(TABLE, "table", Table, pass_table, false)                                                 \
    ROLE(CALLBACK, "callback", Callback, pass_callback, false)                                     \
    ROLE(DESTROYED, "destroyed", bool, pass_destroyed, true)                                       \
    /* These follow a success. */                                                                  \
    ROLE(REMEMBER, "remember", Clause, remember, false)                                            \
    ROLE(ANSWER, "answer", Query, note_answer, false)                                              \
    /* Only the debug mode takes this one. */                                                      \
    ROLE(CONTENTS, "contents", Contents, inspect_contents, false)                                  \
    /* The core tells these apart from other values once, so no plan names them. */                \
    ROLE(INTEGER, "integer", Object, pass_value, true)                                             \
    ROLE(HANDLE, "handle", Object, pass_value, true)

#define OPERATIONS(OP)                                                                             \
    OP(CONSTANT, "constant") OP(ADD, "+") OP(SUBTRACT, "-") OP(MULTIPLY, "*") OP(DIVIDE, "//")     \
    OP(EQ, "==") OP(NE, "!=") OP(LT, "<") OP(LE, "<=") OP(GT, ">") OP(GE, ">=") OP(AND, "and")     \
    OP(OR, "or") OP(MIN, "min") OP(MAX, "max") OP(ABS, "abs") OP(IF, "if") OP(HOLDS, "holds")      \
    OP(RECALL, "recall") OP(ITEM, "item") OP(ADDRESS, "address") OP(ELEMENTS_IN, "elements_in")    \
    OP(ELEMENT, "element") OP(IS_SET, "is_set") OP(ASK, "ask") OP(UNKNOWN, "unknown")              \
    OP(CURRENT_DEVICE, "current_device") OP(BIT_AND, "&") OP(SUM, "sum") OP(LARGEST, "largest")

#define AS_ROLE(name, ...) ROLE_##name,
#define AS_OPERATION(name, ...) OP_##name,
#define AS_WORD(name, word, ...) word " "

typedef enum { ROLES(AS_ROLE) } Role;
typedef enum { OPERATIONS(AS_OPERATION) } Operation;
