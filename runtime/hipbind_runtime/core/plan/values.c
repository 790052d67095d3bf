/* One value of any declared type, between Python and the target's representation. */
#include "plan/plan.h"

PyObject *zeroed_bytes(int64_t size, char **memory)
{
    PyObject *bytes = PyByteArray_FromStringAndSize(NULL, plus(size, 1));
    if (bytes)
        *memory = memset(PyByteArray_AsString(bytes), 0, size + 1);
    return bytes;
}

PyObject *pack_tuple(PyObject *const *items, int count)
{
    PyObject *tuple = PyTuple_New(count);
    for (int index = 0; tuple && index < count; index++)
        PyTuple_SetItem(tuple, index, Py_NewRef(items[index]));
    return tuple;
}

static int wrong_class(const Type *type, PyObject *object)
{
    OWNED PyObject *name = PyType_GetName((PyTypeObject *)type->cls);
    return name ? WRONG_TYPE(object, "%U", name) : -1;
}

/* The enum tables raise their own errors for what is missing. */
static PyObject *look_up(PyObject *table, PyObject *key)
{
    PyObject *found = PyDict_GetItemWithError(table, key);
    return found || PyErr_Occurred() ? Py_XNewRef(found) : PyObject_GetItem(table, key);
}

static int enum_from_python(const Type *type, PyObject *object, uint64_t *word, int64_t *number)
{
    bool is_member = Py_IS_TYPE(object, (PyTypeObject *)type->cls);
    if (is_member && !type->translated) {
        *word = *number = PyLong_AsLongLong(object);
        return 0;
    }
    /* Any other subclass of int is a bool, or another enum. */
    if (!is_member && (PyLong_Check(object) ? !PyLong_CheckExact(object) : !PyIndex_Check(object)))
        return wrong_class(type, object);
    if (integer_from_python(EL_INT64, object, (uint64_t *)number) < 0)
        return -1;
    OWNED PyObject *key = PyLong_FromLongLong(*number);
    OWNED PyObject *value = key ? look_up(type->to_target, key) : NULL;
    return value ? integer_from_python(type->target, value, word) : -1;
}

static int swap_special_address(PyObject *table, uint64_t *address)
{
    OWNED PyObject *key = PyLong_FromUnsignedLongLong(*address);
    PyObject *special = key ? PyDict_GetItem(table, key) : NULL;
    return special ? integer_from_python(EL_UINT64, special, address) : key ? 0 : -1;
}

int check_handle_type(const Type *type, PyObject *object)
{
    return PyObject_TypeCheck(object, (PyTypeObject *)type->cls) ? 0 : wrong_class(type, object);
}

static int handle_from_python(const Type *type, PyObject *object, uint64_t *word)
{
    if (type->foreign_stream && object != Py_None && !PyObject_TypeCheck(object, HandleType)) {
        OWNED PyObject *address = PyObject_CallFunctionObjArgs(type->foreign_stream, object, NULL);
        return address ? integer_from_python(EL_UINT64, address, word) : -1;
    }
    if (check_handle_type(type, object) < 0)
        return -1;
    if (!handle_is_open((Handle *)object))
        return FAIL(PyExc_ValueError, "%R cannot be used", object);
    return handle_word(type, (Handle *)object, word);
}

int handle_word(const Type *type, const Handle *handle, uint64_t *word)
{
    *word = handle->address;
    if (type->translated && swap_special_address(type->to_target, word) < 0)
        return -1;
    if (*word > elements[type->target].max)
        return FAIL(PyExc_OverflowError, "%R does not fit in %s", handle,
                    elements[type->target].name);
    return 0;
}

int handle_address(const Type *type, const void *memory, uint64_t *address)
{
    *address = 0;
    memcpy(address, memory, type->size);
    return type->translated ? swap_special_address(type->from_target, address) : 0;
}

static int string_from_python(PyObject *object, uint64_t *word)
{
    if (!PyUnicode_Check(object))
        return WRONG_TYPE(object, "a str");
    Py_ssize_t length;
    const char *text = PyUnicode_AsUTF8AndSize(object, &length);
    if (!text)
        return -1;
    *word = (uint64_t)text;
    return strlen(text) == (size_t)length ? 0
                                          : FAIL(PyExc_ValueError, "the str has a null character");
}

/* Copy a struct between `memory` and the buffer of `object`. */
static int copy_struct(PyObject *object, void *memory, int64_t size, bool into_object)
{
    Py_buffer buffer;
    if (PyObject_GetBuffer(object, &buffer, into_object ? PyBUF_WRITABLE : PyBUF_SIMPLE) < 0)
        return -1;
    int64_t length = buffer.len;
    if (length == size)
        memcpy(into_object ? buffer.buf : memory, into_object ? memory : buffer.buf, size);
    PyBuffer_Release(&buffer);
    if (length != size)
        return FAIL(PyExc_ValueError, "the struct has %lld bytes, not %lld", (long long)length,
                    (long long)size);
    return 0;
}

static int struct_from_python(const Type *type, PyObject *object, void *memory)
{
    OWNED PyObject *given = PyObject_TypeCheck(object, (PyTypeObject *)type->cls)
                                ? Py_NewRef(object)
                                : PyObject_CallMethod(type->cls, "_from_lengths", "(O)", object);
    if (given == Py_None)
        return wrong_class(type, object);
    OWNED PyObject *data = given ? PyObject_GetAttr(given, names.memory) : NULL;
    if (data && type->codec)
        replace(&data, PyObject_CallMethod(type->codec, "to_target", "N", PyObject_Bytes(data)));
    return data ? copy_struct(data, memory, type->size, false) : -1;
}

/* Store the target's bytes in a Struct. */
int struct_update(const Type *type, PyObject *object, const void *memory)
{
    OWNED PyObject *data = PyBytes_FromStringAndSize(memory, type->size);
    if (data && type->codec)
        data = PyObject_CallMethod(type->codec, "from_target", "N", data);
    OWNED PyObject *storage = data ? PyObject_GetAttr(object, names.memory) : NULL;
    char *bytes = storage ? PyBytes_AsString(data) : NULL;
    return bytes ? copy_struct(storage, bytes, PyBytes_Size(data), true) : -1;
}

/* `memory` is a Cell, or a struct's bytes. `number` is the value that expressions see. */
int value_from_python(const Type *type, PyObject *object, void *memory, int64_t *number)
{
    uint64_t *word = memory;
    switch (type->kind) {
    case KIND_INTEGER:
        if (integer_from_python(type->element, object, word) < 0)
            return -1;
        *number = type->element == EL_UINT64 && *word > INT64_MAX ? INT64_MAX : (int64_t)*word;
        if (type->target == type->element || (*number >= type->min && *number <= type->max))
            return 0;
        return FAIL(PyExc_OverflowError, "%S does not fit in %s, its type on this platform", object,
                    elements[type->target].name);
    case KIND_FLOAT:
        return number_from_python(type->target, object, memory);
    case KIND_ENUM:
        return enum_from_python(type, object, word, number);
    case KIND_HANDLE:
        return handle_from_python(type, object, word);
    case KIND_STRING:
        return string_from_python(object, word);
    case KIND_STRUCT:
        return struct_from_python(type, object, memory);
    default:
        return raw_address(object, word) ? 0 : WRONG_TYPE(object, "a Pointer or None");
    }
}

/* A handle comes back borrowed. */
PyObject *value_to_python(const Type *type, const void *memory)
{
    if (type->kind == KIND_STRUCT) {
        PyObject *object = PyObject_CallNoArgs(type->cls);
        if (object && struct_update(type, object, memory) < 0)
            Py_CLEAR(object);
        return object;
    }
    Cell cell = {0};
    memcpy(&cell, memory, type->size);
    switch (type->kind) {
    case KIND_ENUM: {
        OWNED PyObject *value = number_to_python(type->target, &cell);
        return value ? look_up(type->from_target, value) : NULL;
    }
    case KIND_HANDLE:
        if (handle_address(type, memory, &cell.word) < 0)
            return NULL;
        return cell.word ? (PyObject *)handle_new((PyTypeObject *)type->cls, cell.word, NULL, NULL)
                         : Py_NewRef(Py_None);
    case KIND_ADDRESS:
        return pointer_new(cell.word);
    case KIND_STRING: {
        const char *text = (const char *)cell.word;
        return text ? PyUnicode_DecodeUTF8(text, strlen(text), "replace") : Py_NewRef(Py_None);
    }
    default:
        return number_to_python(type->target, &cell);
    }
}
