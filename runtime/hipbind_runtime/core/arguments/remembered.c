/* What a handle remembers of the calls that set it up, and the checks that rest on it. Only an
   object that hipbind created remembers: other code may have told a borrowed one anything. */
#include "arguments/arguments.h"

#define MAX_ANSWERS 4096 /* for one handle; later questions are not noted */

static Handle *owned(const Call *call, int slot)
{
    Handle *handle = call->handles[slot];
    return handle && handle->primary->destroy ? handle->primary : NULL;
}

static PyObject *made_if_absent(PyObject **dict) { return *dict ? *dict : (*dict = PyDict_New()); }

int64_t recall(const Call *call, int slot, PyObject *fact)
{
    Handle *handle = owned(call, slot);
    PyObject *value = handle && handle->facts ? PyDict_GetItem(handle->facts, fact) : NULL;
    return value ? PyLong_AsLongLong(value) : unknown(call);
}

/* False if it rests on something that is not known. */
static bool surely(Call *call, int operand, int64_t *value)
{
    call->unsure = false;
    *value = operand == ABSENT ? 0 : evaluate(call, operand);
    return !call->unsure;
}

int remember(Call *call, const Step *step)
{
    Handle *handle = owned(call, step->slot);
    if (!handle || !made_if_absent(&handle->facts))
        return handle ? -1 : 0;
    int64_t number;
    if (step->length == ABSENT || !surely(call, step->length, &number))
        return PyDict_GetItem(handle->facts, step->fact) ? PyDict_DelItem(handle->facts, step->fact)
                                                         : 0;
    /* An enum's member is kept as it is, for messages. */
    PyObject *given = step->argument == ABSENT ? NULL : call->args[step->argument];
    PyObject *value = given && PyLong_Check(given) ? Py_NewRef(given) : PyLong_FromLongLong(number);
    int status = value ? PyDict_SetItem(handle->facts, step->fact, value) : -1;
    Py_XDECREF(value);
    return status;
}

PyObject *remembered(PyObject *module, PyObject *object)
{
    Handle *handle = PyObject_TypeCheck(object, HandleType) ? ((Handle *)object)->primary : NULL;
    return handle && handle->destroy ? Py_XNewRef(made_if_absent(&handle->facts)) : PyDict_New();
}

int check_requirement(Call *call, const Step *step)
{
    int64_t holds;
    if (!surely(call, step->when, &holds) || holds)
        return 0;
    return fail_because(call, step, "unmet", PyUnicode_FromString(""));
}

/* The step without what its handles cannot tell, and with the type and space that they do. */
NOINLINE void apply_remembered(Call *call, const Step *step, Step *known)
{
    *known = *step;
    known->role = step->role == ROLE_TABLE ? ROLE_TABLE : ROLE_ARRAY;
    known->recalls = false;
    int64_t value;
    const int sizes[] = {step->length, step->cols, step->inc, step->ld, step->batch, step->stride,
                         step->when};
    for (int index = 0; index < COUNT(sizes); index++)
        if (!surely(call, sizes[index], &value)) {
            known->length = known->cols = known->inc = known->ld = ABSENT;
            known->batch = known->stride = known->when = ABSENT;
            known->axes = NULL;
            known->matrix = false;
            break;
        }
    if (!surely(call, step->capacity, &value))
        known->capacity = ABSENT;
    if (step->on_host != ABSENT && surely(call, step->on_host, &value))
        known->space = value ? HOST : DEVICE;
    if (step->fact) {
        int64_t element = recall(call, step->type_slot, step->fact);
        bool is_index = element >= EL_INT8 && element <= EL_UINT64; /* so either sign will do */
        known->type = (Type){.kind = is_index ? KIND_ADDRESS : KIND_FLOAT};
        known->type.target = element > 0 && element < ELEMENT_COUNT ? element : EL_UNKNOWN;
        known->type_slot = ABSENT;
    }
}

/* The handle that keeps this query's answers, which is its last, and the key for this call. */
static Handle *answer_place(const Call *call, const Step *step, uint64_t *key)
{
    Handle *keeper = NULL;
    *key = step->query;
    for (int index = 0; index < PyBytes_Size(step->query_slots); index++) {
        int slot = PyBytes_AsString(step->query_slots)[index];
        uint64_t part = call->numbers[slot];
        if (step_in_slot(call->plan, slot)->type.kind == KIND_HANDLE) {
            Handle *handle = owned(call, slot);
            bool is_context = slot == call->plan->handle_slot; /* no size depends on it */
            if (!handle && call->handles[slot] && !is_context)
                return NULL;
            keeper = handle && !(is_context && keeper) ? handle : keeper;
            part = handle && !is_context ? handle->serial : 0;
        }
        *key = (*key ^ part) * 0x9E3779B97F4A7C15;
        *key ^= *key >> 32;
    }
    return keeper;
}

static int64_t answer_at(const Handle *keeper, uint64_t key)
{
    PyObject *place = keeper && keeper->answers ? PyLong_FromUnsignedLongLong(key) : NULL;
    PyObject *answer = place ? PyDict_GetItem(keeper->answers, place) : NULL;
    Py_XDECREF(place);
    return answer ? PyLong_AsLongLong(answer) : -1;
}

/* A size may also depend on what arrays hold, so the least answer to a question is what counts. */
int note_answer(Call *call, const Step *step)
{
    uint64_t key;
    Handle *keeper = answer_place(call, step, &key);
    if (!keeper || (step->when != ABSENT && evaluate(call, step->when)))
        return 0;
    if (!made_if_absent(&keeper->answers))
        return -1;
    int64_t before = answer_at(keeper, key), size = call->numbers[step->slot];
    if (before < 0 ? PyDict_Size(keeper->answers) >= MAX_ANSWERS : before <= size)
        return 0;
    PyObject *place = PyLong_FromUnsignedLongLong(key);
    PyObject *answer = PyLong_FromLongLong(size < 0 ? 0 : size);
    int status = place && answer ? PyDict_SetItem(keeper->answers, place, answer) : -1;
    Py_XDECREF(place);
    Py_XDECREF(answer);
    return status;
}

int64_t reported_size(const Call *call, const Step *step)
{
    if (step->when != ABSENT && !evaluate(call, step->when))
        return 0;
    if (step->query_slots) {
        uint64_t key;
        Handle *keeper = answer_place(call, step, &key);
        int64_t answer = answer_at(keeper, key);
        return PyErr_Occurred() ? -1 : answer < 0 ? 0 : answer;
    }
    Handle *handle = call->handles[call->plan->handle_slot];
    if (!owned(call, call->plan->handle_slot))
        return 0;
    PyObject *answer = PyObject_CallFunctionObjArgs(step->sizer, handle, NULL);
    int64_t size = answer ? PyLong_AsLongLong(answer) : -1;
    Py_XDECREF(answer);
    return size;
}
