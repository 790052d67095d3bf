/* Reads each array argument once, before any is checked, so that sizes can come from any. */
#include "arguments/arguments.h"

/* The subclass of DeviceMemory last seen, which is nearly always the next one too. */
static PyObject *last_device_type;

bool is_device_memory(PyObject *object)
{
    PyObject *type = (PyObject *)Py_TYPE(object);
    if (type != last_device_type && PyObject_TypeCheck(object, DeviceMemoryType))
        replace(&last_device_type, Py_NewRef(type));
    return type == last_device_type;
}

int note_written(Call *call, const Step *step, PyObject *array, const Reader *reader)
{
    if (!step->memory.writes || !reader || !reader->tell_autograd)
        return 0;
    if (!call->written && !(call->written = PyList_New(0)))
        return -1;
    call->tell_autograd = reader->tell_autograd;
    return PyList_Append(call->written, array);
}

/* The memory of a kept array lasts as long as what the slot holds; any other, as the call. */
NOINLINE static int read_foreign(Call *call, const Step *step, PyObject *object)
{
    Reading *reading = call->next_reading++;
    reading->borrows = step->keeper == ABSENT;
    reading->buffer = reading->borrows ? &call->buffers[call->buffer_count] : NULL;
    reading->device_suffices = step->memory.sure_space & DEVICE;
    if (UNLIKELY(step->role == ROLE_TABLE)) /* it may be ready-made */
        reading->device_suffices &= step->table.pointers.space == DEVICE;
    if (read_array(object, reading) < 0)
        return -1;
    call->buffer_count += reading->used_buffer;
    call_hold(call, step, reading->keep);
    call->views[step->slot] = &reading->view;
    return step->role == ROLE_TABLE ? 0 : note_written(call, step, object, reading->reader);
}

/* Gives the slot a view, or else the address of a Pointer or None. */
int read_memory(Call *call, const Step *step)
{
    PyObject *object = given_for(call, step);
    call->views[step->slot] = NULL;
    if (raw_address(object, &call->words[step->slot]))
        return 0;
    if (!is_device_memory(object))
        return read_foreign(call, step, object);
    return (call->views[step->slot] = device_memory_view(object)) ? 0 : -1;
}

/* For an array or a table. The arrays in a table's list are read as they are checked. */
HOT int read_argument(Call *call, const Step *step)
{
    PyObject *object = given_for(call, step);
    if (LIKELY((PyObject *)Py_TYPE(object) == last_device_type &&
               ((DeviceMemory *)object)->valid_at == all_resets)) {
        call->views[step->slot] = &((DeviceMemory *)object)->view;
        return 0;
    }
    call->views[step->slot] = NULL;
    if (raw_address(object, &call->words[step->slot]))
        return 0;
    if (step->role == ROLE_ARRAY && (is_list(object) || step->type.kind == KIND_STRUCT))
        return read_list(call, step);
    if (LIKELY(!is_list(object)))
        return read_memory(call, step);
    call->words[step->slot] = PyObject_Size(object) ? (uint64_t)object : 0; /* for `is None` */
    return 0;
}
