/* Reads the named tuples of `plan/model.py` into C structs. */
#include "plan/plan.h"

typedef enum { AS_INT, AS_INT64, AS_BOOL, AS_OBJECT, AS_CHOICE, AS_TYPE } Form;

typedef struct {
    const char *name;
    size_t offset;
    Form form;
    const char *choices; /* in the order of the C enum, each followed by a space */
} Field;

#define FIELD(owner, name, ...) {#name, offsetof(owner, name), __VA_ARGS__}
#define SPACES "- host device any pointer_mode "

static const Field type_fields[] = {
    FIELD(Type, kind, AS_CHOICE, "void integer float enum handle address string struct "),
    FIELD(Type, element, AS_INT),
    FIELD(Type, target, AS_INT),
    FIELD(Type, size, AS_INT64),
    FIELD(Type, translated, AS_BOOL),
    FIELD(Type, cls, AS_OBJECT),
    FIELD(Type, to_target, AS_OBJECT),
    FIELD(Type, from_target, AS_OBJECT),
    FIELD(Type, elements, AS_OBJECT),
    FIELD(Type, codec, AS_OBJECT),
    FIELD(Type, fields, AS_OBJECT),
    FIELD(Type, foreign_stream, AS_OBJECT),
    {0},
};

static const Field step_fields[] = {
    FIELD(Step, role, AS_CHOICE, ROLES(AS_WORD)),
    FIELD(Step, space, AS_CHOICE, SPACES),
    FIELD(Step, table_space, AS_CHOICE, SPACES),
    FIELD(Step, direction, AS_CHOICE, "unknown in out inout "),
    FIELD(Step, name, AS_OBJECT),
    FIELD(Step, slot, AS_INT),
    FIELD(Step, argument, AS_INT),
    FIELD(Step, type, AS_TYPE),
    FIELD(Step, constant, AS_INT64),
    FIELD(Step, nullable, AS_BOOL),
    FIELD(Step, null_when, AS_INT),
    FIELD(Step, left_out, AS_BOOL),
    FIELD(Step, indirect, AS_BOOL),
    FIELD(Step, binary, AS_BOOL),
    FIELD(Step, writable, AS_BOOL),
    FIELD(Step, writes, AS_BOOL),
    FIELD(Step, matrix, AS_BOOL),
    FIELD(Step, type_slot, AS_INT),
    FIELD(Step, complex_slot, AS_INT),
    FIELD(Step, real, AS_BOOL),
    FIELD(Step, widen, AS_BOOL),
    FIELD(Step, length, AS_INT),
    FIELD(Step, inc, AS_INT),
    FIELD(Step, cols, AS_INT),
    FIELD(Step, ld, AS_INT),
    FIELD(Step, batch, AS_INT),
    FIELD(Step, stride, AS_INT),
    FIELD(Step, when, AS_INT),
    FIELD(Step, capacity, AS_INT),
    FIELD(Step, keeper, AS_INT),
    FIELD(Step, key, AS_OBJECT),
    FIELD(Step, owner, AS_INT),
    FIELD(Step, destroy, AS_OBJECT),
    FIELD(Step, data_slot, AS_INT),
    FIELD(Step, data_argument, AS_INT),
    FIELD(Step, stream_slot, AS_INT),
    FIELD(Step, hook, AS_OBJECT),
    FIELD(Step, recalls, AS_BOOL),
    FIELD(Step, reclaims, AS_BOOL),
    FIELD(Step, lasting, AS_BOOL),
    FIELD(Step, on_host, AS_INT),
    FIELD(Step, unit, AS_INT),
    FIELD(Step, item_size, AS_INT),
    FIELD(Step, item_alignment, AS_INT),
    FIELD(Step, query, AS_INT64),
    FIELD(Step, fact, AS_OBJECT),
    FIELD(Step, axes, AS_OBJECT),
    FIELD(Step, query_slots, AS_OBJECT),
    FIELD(Step, sizer, AS_OBJECT),
    {0},
};

static const Field node_fields[] = {
    FIELD(Node, operation, AS_CHOICE, OPERATIONS(AS_WORD)),
    FIELD(Node, first, AS_INT64),
    FIELD(Node, second, AS_INT64),
    FIELD(Node, third, AS_INT64),
    FIELD(Node, name, AS_OBJECT),
    {0},
};

static const Field plan_fields[] = {
    FIELD(Plan, address, AS_INT64),
    FIELD(Plan, argument_count, AS_INT),
    FIELD(Plan, word_count, AS_INT),
    FIELD(Plan, result, AS_TYPE),
    FIELD(Plan, returns_result, AS_BOOL),
    FIELD(Plan, successes, AS_OBJECT),
    FIELD(Plan, outputs, AS_OBJECT),
    FIELD(Plan, pack, AS_OBJECT),
    FIELD(Plan, stream_slot, AS_INT),
    FIELD(Plan, on_runtime, AS_BOOL),
    FIELD(Plan, queues_work, AS_BOOL),
    FIELD(Plan, needs_context, AS_BOOL),
    FIELD(Plan, launches, AS_BOOL),
    FIELD(Plan, follow, AS_OBJECT),
    FIELD(Plan, handle_slot, AS_INT),
    FIELD(Plan, result_slot, AS_INT),
    FIELD(Plan, get_pointer_mode, AS_INT64),
    FIELD(Plan, get_stream, AS_INT64),
    FIELD(Plan, reads_unused_tables, AS_BOOL),
    FIELD(Plan, questions, AS_OBJECT),
    FIELD(Plan, status_error, AS_OBJECT),
    FIELD(Plan, left_out_error, AS_OBJECT),
    FIELD(Plan, blame, AS_OBJECT),
    FIELD(Plan, explain, AS_OBJECT),
    FIELD(Plan, advise, AS_OBJECT),
    FIELD(Plan, dispatch, AS_OBJECT),
    {0},
};

static int position_among(const char *choices, PyObject *value)
{
    Py_ssize_t length;
    const char *word = PyUnicode_AsUTF8AndSize(value, &length);
    if (!word)
        return -1;
    for (int position = 0; *choices; position++, choices = strchr(choices, ' ') + 1)
        if (strncmp(choices, word, length) == 0 && choices[length] == ' ')
            return position;
    return FAIL(PyExc_ValueError, "a routine's declaration cannot contain %R", value);
}

static int read_fields(PyObject *source, const Field *field, void *record)
{
    for (; field->name; field++) {
        PyObject *value = PyObject_GetAttrString(source, field->name);
        if (!value)
            return -1;
        void *place = (char *)record + field->offset;
        switch (field->form) {
        case AS_INT: *(int *)place = (int)PyLong_AsLong(value); break;
        case AS_INT64: *(int64_t *)place = PyLong_AsLongLong(value); break;
        case AS_BOOL: *(bool *)place = PyObject_IsTrue(value) > 0; break;
        case AS_OBJECT: *(PyObject **)place = value == Py_None ? NULL : value; break;
        case AS_CHOICE: *(int *)place = position_among(field->choices, value); break;
        case AS_TYPE: type_from_plan(value, place); break;
        }
        Py_DECREF(value);
        if (PyErr_Occurred())
            return -1;
    }
    return 0;
}

/* Read a tuple of records into a new array, and return their number. */
static int read_records(PyObject *source, const char *name, const Field *fields, size_t size,
                        void *array)
{
    PyObject *tuple = PyObject_GetAttrString(source, name);
    int count = tuple ? (int)PyTuple_Size(tuple) : -1;
    char *records = count < 0 ? NULL : PyMem_Calloc(count + 1, size);
    memcpy(array, &records, sizeof records);
    if (count >= 0 && !records)
        count = FAIL(PyExc_MemoryError, "no memory for a plan");
    for (int index = 0; index < count; index++)
        if (read_fields(PyTuple_GetItem(tuple, index), fields, records + index * size) < 0)
            count = -1;
    Py_XDECREF(tuple);
    return count;
}

int type_from_plan(PyObject *source, Type *type)
{
    if (read_fields(source, type_fields, type) < 0)
        return -1;
    const ElementInfo *declared = &elements[type->element], *target = &elements[type->target];
    uint64_t max = declared->max < target->max ? declared->max : target->max;
    type->min = declared->min > target->min ? declared->min : target->min;
    type->max = max > INT64_MAX ? INT64_MAX : (int64_t)max;
    return 0;
}

/* Settle what the call would otherwise work out every time. */
static int find_shortcuts(Plan *plan)
{
    plan->has_effects = plan->returns_result || PyBytes_Size(plan->outputs) > 0;
    for (Step *step = plan->steps; step < plan->steps + plan->step_count; step++) {
        if (step->slot >= MAX_SLOTS || plan->word_count > MAX_SLOTS)
            return FAIL(PyExc_TypeError, "a routine can have at most %d parameters", MAX_SLOTS);
        plan->has_effects |= step->keeper != ABSENT;
        plan->has_left_out |= step->left_out;
        plan->memory_count += step->role == ROLE_REMEMBER || step->role == ROLE_ANSWER;
        step->has_layout = step->matrix || step->axes || step->query_slots || step->sizer ||
                           step->item_size;
        if (step->role == ROLE_ARRAY && step->recalls)
            step->role = ROLE_RECALLED;
        const Type *type = &step->type;
        if (step->role == ROLE_VALUE && type->kind == KIND_INTEGER)
            step->role = ROLE_INTEGER;
        if (step->role == ROLE_VALUE && type->kind == KIND_HANDLE && !type->translated &&
            type->target == EL_UINT64)
            step->role = ROLE_HANDLE;
    }
    plan->step_count -= plan->memory_count;
    plan->has_effects |= plan->memory_count > 0;
    PyObject *zero = PyLong_FromLong(0);
    plan->zero_succeeds = !plan->successes || PySet_Contains(plan->successes, zero) == 1;
    Py_DECREF(zero);
    return PyErr_Occurred() ? -1 : 0;
}

Plan *plan_new(PyObject *source)
{
    Plan *plan = PyMem_Calloc(1, sizeof *plan);
    if (!plan)
        return (Plan *)PyErr_NoMemory();
    plan->source = Py_NewRef(source);
    plan->step_count = read_records(source, "steps", step_fields, sizeof(Step), &plan->steps);
    if (plan->step_count < 0 || read_fields(source, plan_fields, plan) < 0 ||
        read_records(source, "nodes", node_fields, sizeof(Node), &plan->nodes) < 0 ||
        find_shortcuts(plan) < 0 || (!plan->launches && invoke_prepare(plan) < 0)) {
        plan_free(plan);
        return NULL;
    }
    return plan;
}

void plan_free(Plan *plan)
{
    invoke_free(plan);
    PyMem_Free(plan->steps);
    PyMem_Free(plan->nodes);
    Py_DECREF(plan->source);
    PyMem_Free(plan);
}
