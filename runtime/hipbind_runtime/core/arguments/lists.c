/* Python lists as C arrays of values. */
#include "arguments/arguments.h"

/* What a call holds for a list: its items, the C array, and that array as it was at first. */
enum { ITEMS, PACKED, ORIGINAL };

int blame_item(Py_ssize_t index)
{
    PyObject *kind = PyErr_ExceptionMatches(PyExc_TypeError)       ? PyExc_TypeError
                     : PyErr_ExceptionMatches(PyExc_ValueError)    ? PyExc_ValueError
                     : PyErr_ExceptionMatches(PyExc_OverflowError) ? PyExc_OverflowError
                                                                   : NULL;
    if (!kind)
        return -1;
    OWNED PyObject *error = take_error();
    return FAIL(kind, "item %zd: %S", index, error);
}

static int check_takes_list(Call *call, const Step *step, PyObject *object)
{
    int space = required_space(call, &step->memory);
    if (space < 0)
        return -1;
    if (space == DEVICE)
        return WRONG_TYPE(object, "device memory");
    if (step->type.kind <= KIND_FLOAT &&
        (space != HOST || step->memory.intent != INTENT_IN ||
         !is_convertible(expected_element(call, step))))
        return WRONG_TYPE(object, "an array, a Pointer or None");
    if (PyTuple_Check(object) && step->type.kind != KIND_STRUCT && step->memory.intent > INTENT_IN)
        return WRONG_TYPE(object, "a list, which the routine updates");
    return 0;
}

static int pack_item(const Step *step, Element element, PyObject *item, char *memory, int64_t size)
{
    const Type *type = &step->type;
    int64_t number;
    if (type->kind == KIND_STRUCT)
        return value_from_python(type, item, memory, &number);
    if (item == Py_None && step->memory.intent != INTENT_IN)
        return 0; /* a place for C to fill */
    Cell cell;
    int status = type->kind == KIND_VOID ? number_from_python(element, item, &cell)
                                         : value_from_python(type, item, &cell, &number);
    if (status == 0)
        memcpy(memory, &cell, size);
    return status;
}

static void for_each_handle(PyObject *items, Py_ssize_t count, void (*action)(Handle *))
{
    for (Py_ssize_t index = 0; index < count; index++) {
        PyObject *item = PyTuple_GetItem(items, index);
        if (PyObject_TypeCheck(item, HandleType))
            action((Handle *)item);
    }
}

/* Pins the handles among the items, unless it fails. */
static int pack_items(Call *call, const Step *step, PyObject *items, char *memory, int64_t size)
{
    for (Py_ssize_t index = 0; index < PyTuple_Size(items); index++) {
        PyObject *item = PyTuple_GetItem(items, index);
        if (pack_item(step, expected_element(call, step), item, memory + index * size, size) < 0) {
            for_each_handle(items, index, handle_unpin);
            return is_list(given_for(call, step)) ? blame_item(index) : -1;
        }
        if (PyObject_TypeCheck(item, HandleType))
            handle_pin((Handle *)item);
    }
    return 0;
}

/* One struct stands for a list of one. */
int read_list(Call *call, const Step *step)
{
    PyObject *object = given_for(call, step), *held;
    if (check_takes_list(call, step, object) < 0 ||
        !(held = call_hold(call, step, PyTuple_New(ORIGINAL + 1))))
        return -1;
    PyObject *items = is_list(object) ? PySequence_Tuple(object) : PyTuple_Pack(1, object);
    if (items && step->memory.convert_items)
        items = PyObject_CallFunction(step->memory.convert_items, "(N)", items);
    if (!items)
        return -1;
    PyTuple_SetItem(held, ITEMS, items);
    Py_ssize_t count = PyTuple_Size(items);
    int64_t size = step->type.size ? step->type.size : elements[expected_element(call, step)].size;
    char *memory;
    PyObject *packed = zeroed_bytes(times(count, size), &memory);
    if (!packed || PyTuple_SetItem(held, PACKED, packed) < 0 ||
        pack_items(call, step, items, memory, size) < 0)
        return -1;
    call->listed |= BIT(step->slot);
    /* C cannot be trusted to leave an empty list alone, but does check for NULL. */
    call->words[step->slot] = count ? (uint64_t)memory : 0;
    PyObject *original = PyBytes_FromStringAndSize(memory, count * size);
    return original ? PyTuple_SetItem(held, ORIGINAL, original) : -1;
}

int check_list(Call *call, const Step *step)
{
    int64_t stride = 0, needed = elements_needed(call, step);
    if (surely(call, step->memory.extent.stride, &stride) && stride < 0)
        return FAIL(PyExc_ValueError, "a negative stride would reach before the list's start");
    Py_ssize_t count = PyTuple_Size(listed_items(call, step));
    if (needed > count)
        return FAIL(PyExc_ValueError, "the list is too short: the routine needs %lld items, and it "
                    "has %zd", (long long)needed, count);
    return 0;
}

PyObject *listed_items(const Call *call, const Step *step)
{
    return PyTuple_GetItem(call->held[step->slot], ITEMS);
}

/* Handles that are given for a part, such as a node's dependencies, are parts of its owner. */
static PyObject *item_to_python(const Call *call, const Step *step, const void *memory)
{
    Handle *owner = step->memory.owner == ABSENT ? NULL : call->handles[step->memory.owner];
    uint64_t address = 0;
    if (owner && handle_address(&step->type, memory, &address) < 0)
        return NULL;
    if (!address)
        return value_to_python(&step->type, memory);
    PyTypeObject *type = (PyTypeObject *)step->type.cls;
    if (PyObject_TypeCheck((PyObject *)owner, type))
        owner = owner->primary->owner;
    return (PyObject *)handle_new(type, address, NULL, owner);
}

/* Items that C left alone stay the same objects. HIP writes to structs that it calls inputs. */
int update_list(Call *call, const Step *step)
{
    const Type *type = &step->type;
    if (step->memory.intent == INTENT_IN && type->kind != KIND_STRUCT)
        return 0;
    PyObject *held = call->held[step->slot], *list = given_for(call, step);
    PyObject *items = PyTuple_GetItem(held, ITEMS);
    const char *now = PyByteArray_AsString(PyTuple_GetItem(held, PACKED));
    const char *before = PyBytes_AsString(PyTuple_GetItem(held, ORIGINAL));
    for (Py_ssize_t index = 0; index < PyTuple_Size(items); index++) {
        PyObject *item = PyTuple_GetItem(items, index);
        const char *memory = now + index * type->size;
        if (item != Py_None && memcmp(memory, before + index * type->size, type->size) == 0)
            continue;
        if (type->kind == KIND_STRUCT) {
            if (struct_update(type, item, memory) < 0)
                return -1;
        } else if (PyList_Check(list)) {
            PyObject *value = item_to_python(call, step, memory);
            if (!value || PyList_SetItem(list, index, value) < 0)
                return -1;
        }
    }
    return 0;
}

void unpin_list(Call *call, const Step *step)
{
    PyObject *items = listed_items(call, step);
    for_each_handle(items, PyTuple_Size(items), handle_unpin);
}
