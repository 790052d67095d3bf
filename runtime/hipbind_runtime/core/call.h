/* A routine's plan, which mirrors `plan/model.py`, and the state of one call. */
#pragma once

#include "core.h"

#define MAX_SLOTS 48
#define ABSENT (-1)

typedef enum {
    KIND_VOID, KIND_INTEGER, KIND_FLOAT, KIND_ENUM, KIND_HANDLE, KIND_ADDRESS, KIND_STRING,
    KIND_STRUCT
} Kind;

/* Objects in a plan are borrowed from the Python plan, which the routine holds. */
typedef struct {
    Kind kind;
    Element element, target;
    int64_t min, max; /* what fits both, and an int64 */
    int64_t size;
    bool translated;
    PyObject *cls, *to_target, *from_target, *elements, *codec, *fields, *foreign_stream;
} Type;

typedef enum {
    ROLE_CONSTANT, ROLE_VALUE, ROLE_UPDATED, ROLE_RETURNED, ROLE_TEXT, ROLE_SCALAR, ROLE_RESULT,
    ROLE_ARRAY, ROLE_TABLE, ROLE_CALLBACK, ROLE_DESTROYED,
    ROLE_INTEGER, ROLE_HANDLE /* the commonest values, told apart once */
} Role;

typedef enum { DIRECTION_UNKNOWN, DIRECTION_IN, DIRECTION_OUT, DIRECTION_INOUT } Direction;

typedef struct {
    Role role;
    int slot, argument;
    Type type;
    Space space, table_space;
    Direction direction;
    bool nullable, left_out, indirect, binary, writable, matrix, real, widen;
    int type_slot, complex_slot;
    int length, inc, cols, ld, batch, stride, capacity, null_when;
    int keeper, owner, data_slot, data_argument, stream_slot;
    int64_t constant;
    PyObject *name, *key, *destroy, *hook;
} Step;

typedef enum {
    OP_CONSTANT, OP_ADD, OP_SUBTRACT, OP_MULTIPLY, OP_DIVIDE, OP_EQ, OP_NE, OP_LT, OP_LE, OP_GT,
    OP_GE, OP_AND, OP_OR, OP_MIN, OP_MAX, OP_ABS, OP_IF, OP_HOLDS
} Operation;

typedef struct {
    Operation operation;
    int64_t first, second, third;
} Node;

typedef struct {
    PyObject *source;
    int64_t address, get_pointer_mode, get_stream;
    int argument_count, word_count, handle_slot;
    int step_count;
    Step *steps;
    Node *nodes;
    Type result;
    bool returns_result;
    bool zero_succeeds;
    bool has_effects; /* on outputs or kept objects, so success needs more than returning None */
    bool has_left_out, reads_unused_tables;
    PyObject *successes, *outputs, *pack, *after, *questions;
    PyObject *status_error, *left_out_error, *blame;
    bool direct;
    ffi_cif cif;
    ffi_type *ffi_types[MAX_SLOTS + 1]; /* the arguments', then the result's */
} Plan;

/* Only the fields before `words` start set; each step fills in its own slot. */
typedef struct {
    const Plan *plan;
    PyObject *routine;
    PyObject *const *args;
    uint64_t holding;  /* the slots of `held` that are in use */
    uint64_t listed;   /* the slots that were given lists */
    uint64_t undoable; /* the slots of `undo` that are in use */
    Handle *destroying;
    int pin_count, buffer_count;
    Space mode;   /* the pointer mode, or 0 until it is asked */
    bool resumed; /* a postponed destroy, whose handle is already closed */

    uint64_t words[MAX_SLOTS]; /* what C gets */
    int64_t numbers[MAX_SLOTS]; /* what expressions see */
    Element elements[MAX_SLOTS];
    Handle *handles[MAX_SLOTS];
    Cell cells[MAX_SLOTS];
    PyObject *held[MAX_SLOTS];
    PyObject *undo[MAX_SLOTS]; /* releases a table, or takes back a callback */
    Handle *pins[MAX_SLOTS];
    Py_buffer buffers[MAX_SLOTS];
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

INLINE bool is_array(const Step *step)
{
    return step->role == ROLE_ARRAY || step->role == ROLE_TABLE;
}

INLINE const Step *step_in_slot(const Plan *plan, int slot)
{
    const Step *step = plan->steps;
    while (step->slot != slot)
        step++;
    return step;
}

/* plan.c */
Plan *plan_new(PyObject *source);
void plan_free(Plan *plan);
int type_from_plan(PyObject *source, Type *type);

/* invoke.c */
int invoke_prepare(Plan *plan);
void invoke_free(Plan *plan);
void invoke(const Plan *plan, uint64_t *words, void *result);
int call_with_words(uint64_t address, uint64_t *words, int count);

/* routine.c */
extern PyTypeObject *RoutineType;
extern PyType_Spec routine_spec;
PyObject *new_routine(PyObject *module, PyObject *const *args, Py_ssize_t count);
PyObject *declaration(PyObject *module, PyObject *function);
PyObject *prepare(PyObject *module, PyObject *function);
PyObject *resume_destroy(PyObject *routine_and_args, PyObject *unused);

/* call.c */
PyObject *call_routine(const Plan *plan, PyObject *routine, PyObject *const *args, bool resumed);
int ask_handle(Call *call, int64_t getter, const char *question, uint64_t *answer);

/* outputs.c */
int check_status(const Plan *plan, uint64_t word, const char *detail);
PyObject *collect_outputs(Call *call, const void *result);

/* values.c */
int value_from_python(const Type *type, PyObject *object, void *memory, int64_t *number);
PyObject *value_to_python(const Type *type, const void *memory);
int handle_address(const Type *type, const void *memory, uint64_t *address);
int check_handle_type(const Type *type, PyObject *object);
int handle_word(const Type *type, const Handle *handle, uint64_t *word);
int struct_update(const Type *type, PyObject *object, const void *memory);
PyObject *zeroed_bytes(int64_t size, char **memory);

/* array_arguments.c */
int pass_array(Call *call, const Step *step, PyObject *object);
int pass_scalar(Call *call, const Step *step, PyObject *object);
int pass_result(Call *call, const Step *step, PyObject *object);
int checked_address(Call *call, const Step *step, PyObject *object, PyObject **keep,
                    uint64_t *address);
int required_space(Call *call, Space declared);
Element expected_element(const Call *call, const Step *step);

/* null_arguments.c */
bool is_untouched(const Call *call, const Step *step);
bool touches_no_array(const Call *call);
int may_be_null(const Call *call, const Step *step);
int check_null(const Call *call, const Step *step);
bool scalar_holds(const Call *call, int slot, int64_t value);

/* list_arguments.c */
INLINE bool is_list(PyObject *object) { return PyList_Check(object) || PyTuple_Check(object); }
int pass_list(Call *call, const Step *step, PyObject *object);
int update_list(Call *call, const Step *step);
void unpin_list(Call *call, const Step *step);
int pass_table(Call *call, const Step *step, PyObject *object);

/* callback.c */
int pass_callback(Call *call, const Step *step, PyObject *object);
PyObject *new_callback(PyObject *module, PyObject *args);

/* layout.c */
int64_t elements_needed(const Call *call, const Step *step);
int check_layout(const Call *call, const Step *step, const View *view, uint64_t *address);

/* expression.c. Arithmetic saturates, so an extent that overflows is too long for any array. */
int64_t evaluate_node(const Call *call, int64_t operand);

INLINE int64_t evaluate(const Call *call, int64_t operand)
{
    return LIKELY(operand < MAX_SLOTS) ? call->numbers[operand] : evaluate_node(call, operand);
}

INLINE int64_t plus(int64_t a, int64_t b)
{
    int64_t sum;
    return UNLIKELY(__builtin_add_overflow(a, b, &sum)) ? (a < 0 ? INT64_MIN : INT64_MAX) : sum;
}

INLINE int64_t times(int64_t a, int64_t b)
{
    int64_t product;
    if (UNLIKELY(__builtin_mul_overflow(a, b, &product)))
        return (a < 0) != (b < 0) ? INT64_MIN : INT64_MAX;
    return product;
}

INLINE int64_t magnitude(int64_t a) { return a < 0 ? times(a, -1) : a; }
