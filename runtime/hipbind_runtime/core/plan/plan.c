/* Reads the named tuples of `plan/model.py` into C structs. Each type of field has a `read_`
   function of its name, which gives false with an exception set. */
#include "plan/plan.h"

#define READER(Name, conversion)                                                                   \
    static bool read_##Name(PyObject *value, Name *place)                                          \
    {                                                                                              \
        *place = conversion;                                                                       \
        return !PyErr_Occurred();                                                                  \
    }

/* `choices` are in the order of the C enum, each followed by a space. */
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

READER(int, (int)PyLong_AsLong(value))
READER(int64_t, PyLong_AsLongLong(value))
READER(bool, PyObject_IsTrue(value) > 0)
READER(Object, value == Py_None ? NULL : value)
READER(Operand, (int)PyLong_AsLong(value))
READER(Element, (Element)PyLong_AsLong(value))
READER(Role, position_among(ROLES(AS_WORD), value))
READER(Operation, position_among(OPERATIONS(AS_WORD), value))
READER(Kind, position_among("void integer float enum handle address string struct ", value))
READER(Space, position_among("- host device any pointer_mode ", value))
READER(Intent, position_among("unknown in inout out scratch status ", value))

/* Borrowed, since the tuple holds it. */
static PyObject *field_of(PyObject *record, const char *name)
{
    OWNED PyObject *value = PyObject_GetAttrString(record, name);
    return value;
}

#define READ(type, name) && (value = field_of(source, #name)) && read_##type(value, &record->name)
#define RECORD_READER(function, Name, FIELDS)                                                      \
    static bool function(PyObject *source, Name *record)                                           \
    {                                                                                              \
        PyObject *value;                                                                           \
        return true FIELDS(READ);                                                                  \
    }

RECORD_READER(read_type_fields, Type, TYPE)

bool read_Type(PyObject *source, Type *type)
{
    if (!read_type_fields(source, type))
        return false;
    const ElementInfo *declared = &elements[type->element], *target = &elements[type->target];
    uint64_t max = declared->max < target->max ? declared->max : target->max;
    type->min = declared->min > target->min ? declared->min : target->min;
    type->max = max > INT64_MAX ? INT64_MAX : (int64_t)max;
    return true;
}

RECORD_READER(read_TypeOf, TypeOf, TYPE_OF)
RECORD_READER(read_Extent, Extent, EXTENT)
RECORD_READER(read_Query, Query, QUERY)
RECORD_READER(read_memory_fields, Memory, MEMORY)

static bool read_Memory(PyObject *source, Memory *memory)
{
    if (!read_memory_fields(source, memory))
        return false;
    memory->sure_space = memory->on_host == ABSENT ? memory->space & ANY_SPACE : 0;
    memory->has_layout = memory->extent.matrix || memory->extent.axes || memory->query.slots ||
                         memory->query.ask || memory->item_size;
    return true;
}

RECORD_READER(read_Table, Table, TABLE)
RECORD_READER(read_Returned, Returned, RETURNED)
RECORD_READER(read_Text, Text, TEXT)
RECORD_READER(read_Callback, Callback, CALLBACK)
RECORD_READER(read_Clause, Clause, CLAUSE)
RECORD_READER(read_Contents, Contents, CONTENTS)
RECORD_READER(read_step_fields, Step, STEP)
RECORD_READER(read_Node, Node, NODE)

static bool read_Step(PyObject *source, Step *step)
{
#define AS_DETAILS(name, word, Details, ...)                                                       \
    case ROLE_##name: return read_##Details(details, (Details *)&step->constant);
    PyObject *details = read_step_fields(source, step) ? field_of(source, "details") : NULL;
    if (details)
        switch (step->role) { ROLES(AS_DETAILS) }
    return false;
}

static void *room_for_records(PyObject *tuple, size_t size)
{
    void *records = PyTuple_Size(tuple) < 0 ? NULL : PyMem_Calloc(Py_SIZE(tuple) + 1, size);
    return records || PyErr_Occurred() ? records : PyErr_NoMemory();
}

static bool read_Steps(PyObject *tuple, Steps *steps)
{
    steps->first = steps->end = room_for_records(tuple, sizeof(Step));
    bool is_read = steps->first;
    for (Py_ssize_t index = 0; is_read && index < Py_SIZE(tuple); index++)
        is_read = read_Step(PyTuple_GetItem(tuple, index), steps->end++);
    return is_read;
}

static bool read_Nodes(PyObject *tuple, Nodes *nodes)
{
    *nodes = room_for_records(tuple, sizeof(Node));
    bool is_read = *nodes;
    for (Py_ssize_t index = 0; is_read && index < Py_SIZE(tuple); index++)
        is_read = read_Node(PyTuple_GetItem(tuple, index), *nodes + index);
    return is_read;
}

RECORD_READER(read_Plan, Plan, PLAN)

static Steps steps_from(const Plan *plan, Role first, Role last)
{
    Steps steps = plan->steps;
    while (steps.first < steps.end && steps.first->role < first)
        steps.first++;
    while (steps.first < steps.end && steps.end[-1].role > last)
        steps.end--;
    return steps;
}

/* Decide what the call would otherwise work out every time. */
static int find_shortcuts(Plan *plan)
{
    plan->values = steps_from(plan, ROLE_CONSTANT, ROLE_ACCESS);
    plan->arrays = steps_from(plan, ROLE_ARRAY, ROLE_TABLE);
    plan->has_effects = plan->returns_result || PyBytes_Size(plan->outputs) > 0 ||
                        plan->memories.first < plan->memories.end;
    for (Step *step = plan->steps.first; step < plan->steps.end; step++) {
        if (step->slot >= MAX_SLOTS || plan->word_count > MAX_SLOTS)
            return FAIL(PyExc_TypeError, "a routine can have at most %d parameters", MAX_SLOTS);
        if (step->role != ROLE_ACCESS && step->role != ROLE_REQUIRE)
            plan->in_slot[step->slot] = step;
        plan->has_effects |= step->keeper != ABSENT;
        plan->has_left_out |= step->left_out;
        plan->memory_count += is_memory(step);
        const Type *type = &step->type;
        if (step->role == ROLE_VALUE && type->kind == KIND_INTEGER)
            step->role = ROLE_INTEGER;
        if (is_handle(step) && !type->translated && type->target == EL_UINT64)
            step->role = ROLE_HANDLE;
    }
    for (Step *step = plan->inspections.first; step < plan->inspections.end; step++)
        if (step->role == ROLE_ARRAY)
            step->memory.has_layout = true; /* so that its `debug_length` counts */
    OWNED PyObject *zero = PyLong_FromLong(0);
    plan->zero_succeeds = !plan->successes || PySet_Contains(plan->successes, zero) == 1;
    return PyErr_Occurred() ? -1 : 0;
}

Plan *plan_new(PyObject *source)
{
    Plan *plan = PyMem_Calloc(1, sizeof *plan);
    if (!plan)
        return (Plan *)PyErr_NoMemory();
    plan->source = Py_NewRef(source);
    if (read_Plan(source, plan) && find_shortcuts(plan) == 0 &&
        (plan->launches || invoke_prepare(plan) == 0))
        return plan;
    plan_free(plan);
    return NULL;
}

void plan_free(Plan *plan)
{
    invoke_free(plan);
    PyMem_Free(plan->steps.first);
    PyMem_Free(plan->memories.first);
    PyMem_Free(plan->inspections.first);
    PyMem_Free(plan->nodes);
    Py_DECREF(plan->source);
    PyMem_Free(plan);
}
