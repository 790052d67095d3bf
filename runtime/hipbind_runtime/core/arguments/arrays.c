/* Arguments that point at the caller's memory: arrays, scalars and single results. */
#include "arguments/arguments.h"

#define DEVICE_POINTER_MODE 1 /* on every target */

Element expected_element(const Call *call, const Step *step)
{
    if (LIKELY(step->type_slot == ABSENT))
        return step->type.target;
    Element element = call->elements[step->type_slot];
    if (step->complex_slot != ABSENT) {
        Element other = call->elements[step->complex_slot];
        if (other == EL_UNKNOWN)
            return EL_UNKNOWN;
        if (is_complex(other))
            element = element_made_complex(element);
    }
    if (step->widen && (element == EL_FLOAT16 || element == EL_BFLOAT16))
        return EL_FLOAT32;
    return step->real ? element_real_part(element) : element;
}

/* Other code can change a handle's pointer mode, so each call asks again. */
int required_space(Call *call, Space declared)
{
    if (declared != POINTER_MODE)
        return declared;
    if (!call->mode) {
        uint64_t mode;
        if (ask_handle(call, call->plan->get_pointer_mode, "reading the pointer mode", &mode) < 0)
            return -1;
        call->mode = mode == DEVICE_POINTER_MODE ? DEVICE : HOST;
    }
    return call->mode;
}

NOINLINE static int check_other_element(const Step *step, const View *view, Element expected)
{
    const Type *type = &step->type;
    if (type->kind == KIND_HANDLE || type->kind == KIND_STRING || type->kind == KIND_STRUCT ||
        type->translated)
        return FAIL(PyExc_TypeError, "expected a list or a Pointer, got an array");
    Element got = view->element;
    bool is_integer = got >= EL_CHAR && got <= EL_UINT64;
    bool any_sign = type->kind == KIND_ENUM || type->kind == KIND_ADDRESS || expected == EL_CHAR;
    if (step->item_size && (is_convertible(got) ? element_real_part(got) == expected
                                                : view->itemsize == step->item_size))
        return 0;
    /* Where items are only so many bytes, just the precision of floating-point ones matters. */
    if (step->unit != ABSENT && (got < EL_FLOAT16 || element_real_part(got) == expected))
        return 0;
    if (expected == EL_UNKNOWN || got == expected ||
        (any_sign && is_integer && view->itemsize == elements[expected].size) ||
        (expected == EL_BFLOAT16 && got == EL_UINT16)) /* NumPy can hold only its bits */
        return 0;
    /* So it is with an 8-bit float, which earlier packages have a layout remember as a uint8. */
    if (view->itemsize == 1 && (is_float8(expected) ? !got || is_integer
                                : step->fact && expected == EL_UINT8 && !is_convertible(got)))
        return 0;
    if (got == EL_UNKNOWN)
        return FAIL(PyExc_TypeError, "expected %s elements, got %lld-byte elements of another type "
                    "or byte order", elements[expected].name, (long long)view->itemsize);
    return FAIL(PyExc_TypeError, "expected %s elements, got %s", elements[expected].name,
                elements[got].name);
}

NOINLINE static int check_other_space(Call *call, const Step *step, const View *view)
{
    int space = required_space(call, step->space);
    if (space < 0)
        return -1;
    if (space & view->space || unified_memory || is_pinned(view->address) ||
        (is_array(step) && touches_no_array(call)))
        return 0;
    const char *because = step->space == POINTER_MODE ? " for the handle's pointer mode"
                          : step->on_host != ABSENT   ? " for what its handle was told"
                                                      : "";
    if (space == HOST)
        return FAIL(PyExc_ValueError, "expected host memory%s, got a device array", because);
    return FAIL(PyExc_ValueError, "expected device memory%s, got a host array; "
                "hipbind.to_device() copies one", because);
}

/* The usual case: a contiguous vector or batch, with positive sizes too small to overflow. */
INLINE bool plainly_fits(const Call *call, const Step *step, const View *view)
{
    uint64_t last = step->length == ABSENT ? 0 : (uint64_t)evaluate(call, step->length) - 1;
    uint64_t inc = step->inc == ABSENT ? 1 : evaluate(call, step->inc), last_batch = 0, stride = 0;
    if (step->stride != ABSENT) {
        stride = evaluate(call, step->stride);
        last_batch = step->batch == ABSENT ? 0 : (uint64_t)evaluate(call, step->batch) - 1;
    }
    return (last | inc | last_batch | stride) <= INT32_MAX &&
           last * inc + last_batch * stride < (uint64_t)view->count && view->contiguous &&
           !step->has_layout;
}

INLINE int check_view(Call *call, const Step *step, const View *view, uint64_t *address)
{
    Element expected = expected_element(call, step);
    if (UNLIKELY(view->element != expected || step->type.kind > KIND_FLOAT) &&
        check_other_element(step, view, expected) < 0)
        return -1;
    if (UNLIKELY(view->readonly) && step->writable)
        return FAIL(PyExc_ValueError, "the array is read-only, and the routine may write to it");
    if (UNLIKELY(!(view->space & step->space)) && view->space != ANY_SPACE &&
        check_other_space(call, step, view) < 0)
        return -1;
    if (UNLIKELY(view->address & (view->itemsize - 1)) && expected != EL_UNKNOWN && view->count) {
        /* A kernel loads a complex number whole, and the host in halves. */
        int alignment = elements[view->space == HOST ? element_real_part(expected) : expected].size;
        if (view->address % alignment)
            return FAIL(PyExc_ValueError, "the array is not aligned to %d bytes", alignment);
    }
    if (UNLIKELY(!has_one_device) && check_array_reach(call, step, view) < 0)
        return -1;
    *address = view->address;
    if (LIKELY(step->role != ROLE_SCALAR && step->role != ROLE_RESULT))
        return LIKELY(plainly_fits(call, step, view)) ? 0 : check_layout(call, step, view, address);
    if (view->count != 1)
        return FAIL(PyExc_ValueError, "expected one element, got %lld", (long long)view->count);
    return 0;
}

int check_array(Call *call, const Step *step, const View *view, uint64_t *address)
{
    return check_view(call, step, view, address);
}

int note_written(Call *call, const Step *step, PyObject *array, const Reader *reader)
{
    if (!step->writes || !reader || !reader->tell_autograd)
        return 0;
    if (!call->written && !(call->written = PyList_New(0)))
        return -1;
    call->tell_autograd = reader->tell_autograd;
    return PyList_Append(call->written, array);
}

/* With `keep`, the memory lasts as long as the object that is stored there; else, the call. */
NOINLINE static int foreign_address(Call *call, const Step *step, PyObject *object, PyObject **keep,
                                    uint64_t *address)
{
    Reading reading;
    reading.buffer = keep ? NULL : &call->buffers[call->buffer_count];
    reading.borrows = !keep;
    reading.device_suffices = step->space & DEVICE;
    if (read_array(object, &reading) < 0)
        return -1;
    call->buffer_count += reading.used_buffer;
    if (keep)
        *keep = reading.keep;
    else if (reading.keep)
        call_hold(call, step, reading.keep);
    if (note_written(call, step, object, reading.reader) < 0)
        return -1;
    return check_view(call, step, &reading.view, address);
}

/* The subclass of DeviceMemory last seen, which is nearly always the next one too. */
static PyTypeObject *last_device_type;

bool is_device_memory(PyObject *object)
{
    if (Py_IS_TYPE(object, last_device_type))
        return true;
    if (!PyObject_TypeCheck(object, DeviceMemoryType))
        return false;
    PyTypeObject *previous = last_device_type;
    last_device_type = (PyTypeObject *)Py_NewRef((PyObject *)Py_TYPE(object));
    Py_XDECREF((PyObject *)previous);
    return true;
}

/* `keep` may be set even if this fails. */
static int checked_address(Call *call, const Step *step, PyObject *object, PyObject **keep,
                           uint64_t *address)
{
    if (raw_address(object, address))
        return object == Py_None ? check_null(call, step) : 0;
    if (!is_device_memory(object))
        return foreign_address(call, step, object, keep, address);
    const View *view = device_memory_view(object);
    return view ? check_view(call, step, view, address) : -1;
}

HOT int pass_array(Call *call, const Step *step, PyObject *object)
{
    uint64_t *word = &call->words[step->slot];
    if (LIKELY(Py_IS_TYPE(object, last_device_type) &&
               ((DeviceMemory *)object)->valid_at == all_resets))
        return check_view(call, step, &((DeviceMemory *)object)->view, word);
    if (UNLIKELY(is_list(object) || (step->type.kind == KIND_STRUCT && !raw_address(object, word))))
        return pass_list(call, step, object);
    if (LIKELY(step->keeper == ABSENT))
        return checked_address(call, step, object, NULL, word);
    PyObject *keep = NULL;
    int status = checked_address(call, step, object, &keep, word);
    if (keep)
        call_hold(call, step, keep);
    return status;
}

/* Pass the slot's own cell, which is on the host, and return its element type. */
INLINE int use_cell(Call *call, const Step *step, const char *problem)
{
    int space = required_space(call, step->space);
    if (space < 0)
        return -1;
    if (space == DEVICE)
        return FAIL(PyExc_ValueError, "the handle is in device pointer mode, so %s; pass a "
                    "one-element device array", problem);
    Element element = expected_element(call, step);
    if (!is_convertible(element))
        return FAIL(PyExc_TypeError, "its element type is not known here, so %s; pass a "
                    "one-element array", problem);
    call->words[step->slot] = (uint64_t)&call->cells[step->slot];
    return element;
}

NOINLINE static int pass_recalled_scalar(Call *call, const Step *step, PyObject *object)
{
    Step known;
    apply_remembered(call, step, &known);
    if (known.length != ABSENT && evaluate(call, known.length) > 1)
        return pass_array(call, &known, object);
    known.role = ROLE_SCALAR;
    return pass_scalar(call, &known, object);
}

HOT int pass_scalar(Call *call, const Step *step, PyObject *object)
{
    if (UNLIKELY(step->recalls))
        return pass_recalled_scalar(call, step, object);
    if (!PyFloat_CheckExact(object) && !PyLong_CheckExact(object) &&
        !PyComplex_CheckExact(object)) {
        if (raw_address(object, &call->words[step->slot])) {
            int passes = object == Py_None ? may_be_null(call, step) : 1;
            if (passes)
                return passes < 0 ? -1 : 0;
        }
        const Reader *reader = reader_for(object);
        if (!reader)
            return -1;
        if (reader->protocol == BY_CUDA_INTERFACE && !is_device_memory(object) &&
            !has_attribute(object, names.cuda_interface))
            return WRONG_TYPE(object, "a number, a one-element array or a Pointer");
        if (reader->protocol >= BY_BUFFER)
            return checked_address(call, step, object, NULL, &call->words[step->slot]);
    }
    int element = use_cell(call, step, "a number cannot be used");
    Cell *cell = &call->cells[step->slot];
    if (PyFloat_CheckExact(object) && (element == EL_FLOAT64 || element == EL_COMPLEX128)) {
        *cell = (Cell){.doubles = {PyFloat_AsDouble(object), 0}};
        return 0;
    }
    return element < 0 ? -1 : number_from_python(element, object, cell);
}

int pass_result(Call *call, const Step *step, PyObject *object)
{
    call->elements[step->slot] = EL_UNKNOWN;
    if (object != Py_None)
        return checked_address(call, step, object, NULL, &call->words[step->slot]);
    int element = use_cell(call, step, "the value cannot be returned");
    if (element < 0)
        return -1;
    call->elements[step->slot] = element;
    call->cells[step->slot] = (Cell){.doubles = {0, 0}};
    return 0;
}
