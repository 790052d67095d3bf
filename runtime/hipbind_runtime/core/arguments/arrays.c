/* Checks the arguments that point at the caller's memory: arrays, scalars and single results. */
#include "arguments/arguments.h"

#define DEVICE_POINTER_MODE 1 /* on every target */

static Element element_told(Call *call, const TypeOf *of)
{
    int64_t element = of->fact ? recall(call, of->slot, of->fact) : call->elements[of->slot];
    if (element < 0 || element >= ELEMENT_COUNT ||
        (of->complex_slot != ABSENT && call->elements[of->complex_slot] == EL_UNKNOWN))
        return EL_UNKNOWN;
    if (of->complex_slot != ABSENT && is_complex(call->elements[of->complex_slot]))
        element = element_made_complex(element);
    if (of->widen && (element == EL_FLOAT16 || element == EL_BFLOAT16))
        return EL_FLOAT32;
    return of->real ? element_real_part(element) : element;
}

HOT Element expected_element(Call *call, const Step *step)
{
    const TypeOf *of = &step->memory.type_of;
    return LIKELY(of->slot == ABSENT) ? step->type.target : element_told(call, of);
}

HOT Space told_space(Call *call, const Memory *memory)
{
    int64_t on_host = 0;
    if (LIKELY(memory->on_host == ABSENT) || !surely(call, memory->on_host, &on_host))
        return memory->space;
    return on_host ? HOST : DEVICE;
}

/* Other code can change a handle's pointer mode, so each call asks again. */
int required_space(Call *call, const Memory *memory)
{
    if (memory->space != POINTER_MODE)
        return told_space(call, memory);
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
    const Memory *memory = &step->memory;
    if (type->kind == KIND_HANDLE || type->kind == KIND_STRING || type->kind == KIND_STRUCT ||
        type->translated)
        return FAIL(PyExc_TypeError, "expected a list or a Pointer, got an array");
    Element got = view->element;
    bool is_recalled = memory->type_of.fact;
    bool any_sign = type->kind == KIND_ENUM || type->kind == KIND_ADDRESS || expected == EL_CHAR ||
                    (is_recalled && is_integer(expected));
    if (memory->item_size && (is_convertible(got) ? element_real_part(got) == expected
                                                  : view->itemsize == memory->item_size))
        return 0;
    /* Where items are only so many bytes, just the precision of floating-point ones matters. */
    if (memory->extent.unit != ABSENT && (got < EL_FLOAT16 || element_real_part(got) == expected))
        return 0;
    if (expected == EL_UNKNOWN || got == expected ||
        (any_sign && is_integer(got) && view->itemsize == elements[expected].size) ||
        (expected == EL_BFLOAT16 && got == EL_UINT16)) /* NumPy can hold only its bits */
        return 0;
    /* So it is with an 8-bit float, which earlier packages have a layout remember as a uint8. */
    if (view->itemsize == 1 && (is_float8(expected) ? !got || is_integer(got)
                                : is_recalled && expected == EL_UINT8 && !is_convertible(got)))
        return 0;
    if (got == EL_UNKNOWN)
        return FAIL(PyExc_TypeError, "expected %s elements, got %lld-byte elements of another type "
                    "or byte order", elements[expected].name, (long long)view->itemsize);
    return FAIL(PyExc_TypeError, "expected %s elements, got %s", elements[expected].name,
                elements[got].name);
}

NOINLINE static int check_other_space(Call *call, const Step *step, const View *view)
{
    int space = required_space(call, &step->memory);
    if (space < 0)
        return -1;
    if (space & view->space || unified_memory || is_pinned(view->address) ||
        (is_array(step) && touches_no_array(call)))
        return 0;
    const char *because = step->memory.space == POINTER_MODE ? " for the handle's pointer mode"
                          : step->memory.on_host != ABSENT   ? " for what its handle was told"
                                                             : "";
    if (space == HOST)
        return FAIL(PyExc_ValueError, "expected host memory%s, got a device array", because);
    return FAIL(PyExc_ValueError, "expected device memory%s, got a host array; "
                "hipbind.to_device() copies one", because);
}

/* All but its size. */
INLINE int check_view(Call *call, const Step *step, const View *view)
{
    Element expected = expected_element(call, step);
    if (UNLIKELY(view->element != expected || step->type.kind > KIND_FLOAT) &&
        check_other_element(step, view, expected) < 0)
        return -1;
    if (UNLIKELY(view->readonly) && step->memory.writable)
        return FAIL(PyExc_ValueError, "the array is read-only, and the routine may write to it");
    if (UNLIKELY(!(view->space & step->memory.sure_space)) && view->space != ANY_SPACE &&
        check_other_space(call, step, view) < 0)
        return -1;
    if (UNLIKELY(view->address & (view->itemsize - 1)) && expected != EL_UNKNOWN && view->count) {
        /* A kernel loads a complex number whole, and the host in halves. */
        int alignment = elements[view->space == HOST ? element_real_part(expected) : expected].size;
        if (view->address % alignment)
            return FAIL(PyExc_ValueError, "the array is not aligned to %d bytes", alignment);
    }
    return UNLIKELY(!has_one_device) ? check_array_access(call, step, view) : 0;
}

/* The usual case: a contiguous vector or batch, with positive sizes too small to overflow.
   A size that is not known can only make it fit, as it then should. */
INLINE bool plainly_fits(Call *call, const Extent *extent, const View *view)
{
    uint64_t last = extent->length == ABSENT ? 0 : (uint64_t)evaluate(call, extent->length) - 1;
    uint64_t inc = extent->inc == ABSENT ? 1 : evaluate(call, extent->inc);
    uint64_t last_batch = 0, stride = 0;
    if (extent->stride != ABSENT) {
        stride = evaluate(call, extent->stride);
        last_batch = extent->batch == ABSENT ? 0 : (uint64_t)evaluate(call, extent->batch) - 1;
    }
    return (last | inc | last_batch | stride) <= INT32_MAX &&
           last * inc + last_batch * stride < (uint64_t)view->count && view->contiguous;
}

/* Sets the address that C gets for it. */
HOT int check_item(Call *call, const Step *step, const View *view, uint64_t *address)
{
    if (check_view(call, step, view) < 0)
        return -1;
    *address = view->address;
    if (LIKELY(!step->memory.has_layout && plainly_fits(call, &step->memory.extent, view)))
        return 0;
    return check_layout(call, step, view, address);
}

HOT int check_array(Call *call, const Step *step)
{
    const View *view = call->views[step->slot];
    if (LIKELY(view))
        return check_item(call, step, view, &call->words[step->slot]);
    if (Py_IS_TYPE(given_for(call, step), PointerType))
        return 0;
    if (call->listed & BIT(step->slot))
        return check_list(call, step);
    return given_for(call, step) == Py_None ? check_null(call, step) : 0;
}

/* For a scalar or a result that is given as an array, or a result's Pointer. */
NOINLINE static int pass_one_element(Call *call, const Step *step)
{
    if (read_memory(call, step) < 0)
        return -1;
    const View *view = call->views[step->slot];
    if (!view || check_view(call, step, view) < 0)
        return view ? -1 : 0;
    call->words[step->slot] = view->address;
    if (view->count != 1)
        return FAIL(PyExc_ValueError, "expected one element, got %lld", (long long)view->count);
    return 0;
}

/* Pass the slot's own cell, which is on the host, and return its element type. */
INLINE int use_cell(Call *call, const Step *step, const char *problem)
{
    int space = required_space(call, &step->memory);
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

NOINLINE static int pass_vector_for_scalar(Call *call, const Step *step)
{
    return read_memory(call, step) < 0 ? -1 : check_array(call, step);
}

HOT int pass_scalar(Call *call, const Step *step)
{
    if (UNLIKELY(step->memory.extent.length != ABSENT) && elements_needed(call, step) > 1)
        return pass_vector_for_scalar(call, step);
    PyObject *object = given_for(call, step);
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
            return pass_one_element(call, step);
    }
    int element = use_cell(call, step, "a number cannot be used");
    Cell *cell = &call->cells[step->slot];
    if (PyFloat_CheckExact(object) && (element == EL_FLOAT64 || element == EL_COMPLEX128)) {
        *cell = (Cell){.doubles = {PyFloat_AsDouble(object), 0}};
        return 0;
    }
    return element < 0 ? -1 : number_from_python(element, object, cell);
}

int pass_result(Call *call, const Step *step)
{
    call->elements[step->slot] = EL_UNKNOWN;
    if (given_for(call, step) != Py_None)
        return pass_one_element(call, step);
    int element = use_cell(call, step, "the value cannot be returned");
    if (element < 0)
        return -1;
    call->elements[step->slot] = element;
    call->cells[step->slot] = (Cell){.doubles = {0, 0}};
    return 0;
}
