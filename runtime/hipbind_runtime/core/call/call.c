/* One call from start to finish: convert each argument, enter C, and let go of what was held. */
#include "call/call.h"

#define MAX_TEXT (1 << 26)
#define SKIP 1 /* from a step: the call has nothing to do */

INLINE void use_handle(Call *call, const Step *step, Handle *handle)
{
    call->handles[step->slot] = call->pins[call->pin_count++] = handle;
    call->elements[step->slot] = handle->primary->element;
    handle_pin(handle);
}

/* As `device/streams.py` makes it: what to ask, its last answer, and what sets a new stream. */
NOINLINE static int follow_stream(const Call *call, Handle *handle)
{
    if (call->plan->follow)
        return 0;
    PyObject *follower = Py_NewRef(handle->primary->follower);
    PyObject *answer = PyObject_CallNoArgs(PyTuple_GetItem(follower, 0));
    PyObject *last = PyTuple_GetItem(follower, 1);
    int is_same = answer ? 0 : -1;
    if (answer && Py_IS_TYPE(answer, Py_TYPE(last)))
        is_same = PyObject_RichCompareBool(answer, last, Py_EQ);
    if (is_same == 0)
        is_same = call_for_effect(PyTuple_GetItem(follower, 2), (PyObject *)handle);
    Py_XDECREF(answer);
    Py_DECREF(follower);
    return is_same < 0 ? -1 : 0;
}

/* Zeroed room for one value, which lasts as long as the call. */
static void *room_for(Call *call, const Step *step, int64_t size)
{
    char *memory = (char *)&call->cells[step->slot];
    call->cells[step->slot] = (Cell){.doubles = {0, 0}};
    if (size >= (int64_t)sizeof(Cell) && step->type.kind != KIND_FLOAT) {
        PyObject *bytes = zeroed_bytes(size + sizeof(Cell), &memory); /* libffi reads whole words */
        if (!bytes)
            return NULL;
        call_hold(call, step, bytes);
    }
    call->words[step->slot] = (uint64_t)memory;
    return memory;
}

static int note_element(Call *call, const Step *step)
{
    PyObject *key = PyLong_FromLongLong(call->numbers[step->slot]);
    if (!key)
        return -1;
    PyObject *element = PyDict_GetItem(step->type.elements, key);
    Py_DECREF(key);
    call->elements[step->slot] = element ? (Element)PyLong_AsLong(element) : EL_UNKNOWN;
    return 0;
}

NOINLINE static int pass_value(Call *call, const Step *step, PyObject *object)
{
    const Type *type = &step->type;
    int slot = step->slot;
    call->handles[slot] = NULL;
    call->elements[slot] = EL_UNKNOWN;
    call->words[slot] = call->numbers[slot] = 0;
    if (object == Py_None && step->nullable)
        return 0;
    bool by_address =
        step->role == ROLE_UPDATED || type->kind == KIND_STRUCT || is_complex(type->target);
    void *memory = by_address ? room_for(call, step, type->size) : &call->cells[slot];
    if (!memory || value_from_python(type, object, memory, &call->numbers[slot]) < 0)
        return -1;
    if (!by_address)
        call->words[slot] = call->cells[slot].word;
    if (type->kind == KIND_HANDLE && PyObject_TypeCheck(object, HandleType)) {
        use_handle(call, step, (Handle *)object);
        return ((Handle *)object)->primary->follower ? follow_stream(call, (Handle *)object) : 0;
    }
    return type->elements ? note_element(call, step) : 0;
}

static int pass_destroyed(Call *call, const Step *step, PyObject *object)
{
    static PyMethodDef resume = {"resume_destroy", resume_destroy, METH_NOARGS, NULL};
    if (object == Py_None && step->nullable)
        return pass_value(call, step, object);
    Handle *handle = (Handle *)object;
    if (check_handle_type(&step->type, object) < 0 ||
        handle_word(&step->type, handle, &call->words[step->slot]) < 0)
        return -1;
    int proceed = call->resumed ? handle->primary->generation == process_generation
                                : handle_begin_destroy(handle, &resume, call->routine, call->args,
                                                       call->plan->argument_count);
    if (proceed <= 0)
        return proceed < 0 ? -1 : SKIP;
    if (call->resumed && !object_exists(handle->primary->owner))
        return SKIP;
    if (step->indirect) {
        call->cells[step->slot].word = call->words[step->slot];
        call->words[step->slot] = (uint64_t)&call->cells[step->slot];
    }
    use_handle(call, step, call->destroying = handle);
    return 0;
}

static int pass_constant(Call *call, const Step *step)
{
    call->words[step->slot] = step->constant;
    if (step->type.kind != KIND_FLOAT)
        return 0;
    PyObject *number = PyLong_FromLongLong(step->constant);
    int status = number ? pass_value(call, step, number) : -1;
    Py_XDECREF(number);
    return status;
}

static int64_t ask_capacity(Call *call, const Step *step)
{
    PyObject *handle = call->args[step->data_argument];
    PyObject *size = PyObject_CallFunctionObjArgs(step->hook, handle, NULL);
    int64_t capacity = size ? PyLong_AsLongLong(size) : -1;
    Py_XDECREF(size);
    return capacity;
}

static int pass_text(Call *call, const Step *step)
{
    int64_t capacity = step->hook ? ask_capacity(call, step) : evaluate(call, step->capacity);
    if (step->hook && capacity < 0)
        return -1;
    if (capacity > (step->hook ? INT64_MAX / 2 : MAX_TEXT))
        return FAIL(PyExc_ValueError, "%lld bytes is too much room for text", (long long)capacity);
    call->numbers[step->slot] = capacity;
    return room_for(call, step, capacity) ? 0 : -1;
}

/* The hook gives the argument's bytes, and what must live while they are in use. */
static int pass_bytes(Call *call, const Step *step)
{
    PyObject *value = PyObject_CallFunctionObjArgs(step->hook, call->args[step->argument], NULL);
    const char *bytes = value ? PyBytes_AsString(PyTuple_GetItem(value, 0)) : NULL;
    if (value)
        call_hold(call, step, value);
    call->words[step->slot] = (uint64_t)bytes;
    return bytes ? 0 : -1;
}

NOINLINE static int pass_recalled(Call *call, const Step *step)
{
    Step known;
    apply_remembered(call, step, &known);
    PyObject *object = call->args[step->argument];
    return step->role == ROLE_TABLE ? pass_table(call, &known, object)
                                    : pass_array(call, &known, object);
}

NOINLINE static int pass_uncommon(Call *call, const Step *step)
{
    switch (step->role) {
    case ROLE_CONSTANT:
        return pass_constant(call, step);
    case ROLE_RETURNED:
        call->handles[step->slot] = NULL;
        return room_for(call, step, step->type.size) ? 0 : -1;
    case ROLE_BYTES:
        return pass_bytes(call, step);
    case ROLE_TEXT:
        return pass_text(call, step);
    case ROLE_RESULT:
        return pass_result(call, step, call->args[step->argument]);
    case ROLE_TABLE:
        return step->recalls ? pass_recalled(call, step)
                             : pass_table(call, step, call->args[step->argument]);
    case ROLE_RECALLED:
        return pass_recalled(call, step);
    case ROLE_REACH:
        return check_handle_reach(call, step);
    case ROLE_REQUIRE:
    case ROLE_REQUIRE_OF_ITEMS:
        return check_requirement(call, step);
    case ROLE_REMEMBER:
    case ROLE_ANSWER:
        return 0; /* these follow the call */
    case ROLE_CALLBACK:
        return pass_callback(call, step, call->args[step->argument]);
    case ROLE_DESTROYED:
        return pass_destroyed(call, step, call->args[step->argument]);
    case ROLE_SCALAR:
        return pass_scalar(call, step, call->args[step->argument]);
    case ROLE_ARRAY:
        return pass_array(call, step, call->args[step->argument]);
    case ROLE_VALUE:
    case ROLE_UPDATED:
    case ROLE_INTEGER:
    case ROLE_HANDLE:
        return pass_value(call, step, call->args[step->argument]);
    } /* with no default, a role that is left out does not compile */
    __builtin_unreachable();
}

INLINE int pass_argument(Call *call, const Step *step, PyObject *const *args)
{
    if (step->role == ROLE_INTEGER) {
        PyObject *object = args[step->argument];
        if (LIKELY(PyLong_CheckExact(object))) {
            int overflow;
            int64_t value = PyLong_AsLongLongAndOverflow(object, &overflow);
            call->words[step->slot] = call->numbers[step->slot] = value;
            if (LIKELY(!overflow && value >= step->type.min && value <= step->type.max))
                return 0;
        }
    } else if (step->role == ROLE_ARRAY) {
        PyObject *object = args[step->argument];
        if (!Py_IS_TYPE(object, PointerType))
            return pass_array(call, step, object);
        call->words[step->slot] = ((Pointer *)object)->address;
        return 0;
    } else if (step->role == ROLE_SCALAR) {
        return pass_scalar(call, step, args[step->argument]);
    } else if (step->role == ROLE_HANDLE) {
        PyObject *object = args[step->argument];
        if (LIKELY(Py_IS_TYPE(object, (PyTypeObject *)step->type.cls) &&
                   handle_is_open((Handle *)object))) {
            call->words[step->slot] = ((Handle *)object)->address;
            use_handle(call, step, (Handle *)object);
            bool follows = ((Handle *)object)->primary->follower;
            return UNLIKELY(follows) ? follow_stream(call, (Handle *)object) : 0;
        }
    } else if (step->role == ROLE_REACH && has_one_device) {
        return 0;
    }
    return pass_uncommon(call, step);
}

/* Have the exception name the routine and the parameter. */
NOINLINE static void blame(const Plan *plan, const Step *step)
{
    if (!PyErr_ExceptionMatches(PyExc_Exception))
        return;
    PyObject *error = take_error();
    raise_error(PyObject_CallFunctionObjArgs(plan->blame, step->name, error, NULL));
    Py_DECREF(error);
}

/* What the target has no parameter for must be 0 or None. */
NOINLINE static int check_left_out(const Call *call)
{
    const Plan *plan = call->plan;
    for (const Step *step = plan->steps; step < plan->steps + plan->step_count; step++)
        if (step->left_out && (step->type.kind == KIND_ENUM && step->role == ROLE_VALUE
                                   ? call->numbers[step->slot] != 0
                                   : call->words[step->slot] != 0)) {
            raise_error(PyObject_CallFunctionObjArgs(plan->left_out_error, step->name, NULL));
            return -1;
        }
    return 0;
}

NOINLINE static PyObject *invoke_for_struct(Call *call)
{
    char *memory;
    PyObject *bytes = zeroed_bytes(call->plan->result.size + sizeof(Cell), &memory);
    if (!bytes)
        return NULL;
    invoke(call->plan, call->words, memory);
    PyObject *outputs = collect_outputs(call, memory);
    Py_DECREF(bytes);
    return outputs;
}

/* Sets `succeeded` if C did, even where its outputs then cannot be converted. */
INLINE PyObject *invoke_and_collect(Call *call, bool *succeeded)
{
    const Plan *plan = call->plan;
    if (UNLIKELY(plan->has_left_out) && check_left_out(call) < 0)
        return NULL;
    if (UNLIKELY(plan->result.kind == KIND_STRUCT)) {
        *succeeded = true;
        return invoke_for_struct(call);
    }
    Cell result;
    if (UNLIKELY(plan->needs_context))
        ensure_context();
    if (UNLIKELY(call->configuration))
        result.word = invoke_kernel(call);
    else
        invoke(plan, call->words, &result);
    if (UNLIKELY((uint32_t)result.word || !plan->zero_succeeds) &&
        check_status(plan, result.word, "") < 0) {
        collect_after_failure(call, &result);
        return NULL;
    }
    *succeeded = true;
    if (call->written && call_for_effect(call->tell_autograd, call->written) < 0)
        return NULL;
    if (plan->queues_work && own.is_capturing && keep_for_capture(call) < 0)
        return NULL;
    if (plan->has_effects || call->listed)
        return collect_outputs(call, &result);
    return Py_NewRef(Py_None);
}

/* A table is always released. A callback is taken back only if C will never run it. */
NOINLINE static void release_held(Call *call, bool succeeded)
{
    const Plan *plan = call->plan;
    PyObject *error = call->undoable ? take_error() : NULL;
    for (const Step *step = plan->steps;
         (call->undoable || call->listed) && step < plan->steps + plan->step_count; step++) {
        if (call->listed & BIT(step->slot))
            unpin_list(call, step);
        if (!(call->undoable & BIT(step->slot)))
            continue;
        PyObject *undo = call->undo[step->slot];
        if (step->role == ROLE_TABLE || !succeeded)
            Py_XDECREF(call_to_the_end(undo));
        Py_DECREF(undo);
    }
    raise_error(error);
    for (uint64_t slots = call->holding; slots; slots &= slots - 1)
        Py_DECREF(call->held[__builtin_ctzll(slots)]);
    for (int index = 0; index < call->buffer_count; index++)
        PyBuffer_Release(&call->buffers[index]);
    if (call->destroying)
        handle_end_destroy(call->destroying, succeeded);
}

PyObject *call_routine(const Plan *plan, PyObject *routine, PyObject *const *args, bool resumed,
                       const uint64_t *configuration)
{
    Call call;
    memset(&call, 0, offsetof(Call, words));
    call.plan = plan;
    call.routine = routine;
    call.args = args;
    call.resumed = resumed;
    call.configuration = configuration;

    const Step *step = plan->steps, *end = step + plan->step_count;
    int status = 0;
    while (step < end && LIKELY((status = pass_argument(&call, step, args)) == 0))
        step++;

    PyObject *outputs = NULL;
    bool succeeded = false;
    if (LIKELY(status == 0))
        outputs = invoke_and_collect(&call, &succeeded);
    else if (status == SKIP)
        outputs = Py_NewRef(Py_None);
    else
        blame(plan, step);

    if (call.holding | call.undoable | call.buffer_count | (uintptr_t)call.destroying)
        release_held(&call, succeeded);
    Py_XDECREF(call.written);
    for (int index = 0; index < call.pin_count; index++)
        handle_unpin(call.pins[index]);
    return outputs;
}
