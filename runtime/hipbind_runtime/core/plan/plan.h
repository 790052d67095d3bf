/* A routine's plan, which mirrors `plan/model.py`, and what needs no call in progress: converting
   one value, checking a status, and entering C. */
#pragma once

#include "base/base.h"
#include "plan/vocabulary.h"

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

typedef enum { DIRECTION_UNKNOWN, DIRECTION_IN, DIRECTION_OUT, DIRECTION_INOUT } Direction;

typedef struct {
    Role role;
    int slot, argument;
    Type type;
    Space space, table_space;
    Direction direction;
    bool nullable, left_out, indirect, binary, writable, matrix, real, widen, recalls, reclaims;
    bool lasting;
    bool is_table;  /* a ready-made table, checked as an array of addresses */
    bool writes;    /* the call itself does, or is not known not to */
    bool has_layout; /* more than a vector's length decides whether an array fits */
    int type_slot, complex_slot;
    int length, inc, cols, ld, batch, stride, when, capacity, null_when;
    int keeper, owner, data_slot, data_argument, stream_slot;
    int64_t constant;
    PyObject *name, *key, *destroy, *hook;
    int on_host, unit, item_size, item_alignment;
    int64_t query;
    PyObject *fact, *axes, *query_slots, *sizer;
} Step;

typedef struct {
    Operation operation;
    int64_t first, second, third;
    PyObject *name;
} Node;

typedef struct {
    PyObject *source;
    int64_t address, get_pointer_mode, get_stream;
    int argument_count, word_count, handle_slot, stream_slot, result_slot;
    int step_count;  /* that make the arguments */
    int memory_count; /* the steps after those, which follow a success */
    Step *steps;
    Node *nodes;
    Type result;
    bool returns_result;
    bool zero_succeeds;
    bool has_effects; /* on outputs or kept objects, so success needs more than returning None */
    bool has_left_out, reads_unused_tables, on_runtime, queues_work, needs_context, launches;
    PyObject *successes, *outputs, *pack, *questions;
    PyObject *status_error, *left_out_error, *blame, *explain, *advise, *dispatch, *follow;
    bool direct;
    ffi_cif cif;
    ffi_type *ffi_types[MAX_SLOTS + 1]; /* the arguments', then the result's */
} Plan;

INLINE bool is_array(const Step *step)
{
    return step->role == ROLE_ARRAY || step->role == ROLE_TABLE || step->role == ROLE_RECALLED;
}

INLINE bool is_handle(const Step *step)
{
    return step->role == ROLE_HANDLE ||
           (step->role == ROLE_VALUE && step->type.kind == KIND_HANDLE);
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

/* status.c */
int check_status(const Plan *plan, uint64_t word, const char *detail);
int raise_status(const Plan *plan, uint64_t word, PyObject *detail);

/* values.c */
int value_from_python(const Type *type, PyObject *object, void *memory, int64_t *number);
PyObject *value_to_python(const Type *type, const void *memory);
int handle_address(const Type *type, const void *memory, uint64_t *address);
int check_handle_type(const Type *type, PyObject *object);
int handle_word(const Type *type, const Handle *handle, uint64_t *word);
int struct_update(const Type *type, PyObject *object, const void *memory);
PyObject *pack_tuple(PyObject *const *items, int count);
PyObject *zeroed_bytes(int64_t size, char **memory);

/* shared_library.c */
PyObject *open_library(PyObject *module, PyObject *args, PyObject *kwargs);
PyObject *find_symbol(PyObject *module, PyObject *args);
PyObject *call_plain(PyObject *module, PyObject *const *args, Py_ssize_t count);
