/* One description for an array of any protocol. */
#include "base/base.h"

#define FOREIGN "hipbind_runtime.arrays.foreign"

struct Names names;
bool unified_memory;
PyTypeObject *DescriptionType;

/* From a weak reference to a type, to its Reader's capsule. ctypes makes a type for each length. */
static PyObject *readers;
static PyTypeObject *last_type;
static const Reader *last_reader;

static PyObject *forget_reader(PyObject *unused, PyObject *reference)
{
    last_type = NULL;
    return PyDict_DelItem(readers, reference) < 0 ? NULL : Py_NewRef(Py_None);
}

static void free_reader(PyObject *capsule)
{
    Reader *reader = PyCapsule_GetPointer(capsule, NULL);
    Py_DECREF(reader->exporter);
    Py_XDECREF(reader->check);
    Py_XDECREF(reader->grad_is_on);
    Py_XDECREF(reader->tell_autograd);
    PyMem_Free(reader);
}

static PyObject *unless_none(PyObject *object)
{
    return object == Py_None ? NULL : Py_NewRef(object);
}

static Reader *unpack_reader(PyObject *answer)
{
    static const char *const protocols[] = {"real", "complex", "bool", "buffer", "dlpack", "cuda"};
    const char *protocol;
    PyObject *exporter, *exchange_api, *check, *grad_is_on, *tell_autograd;
    int immutable, lazy_views, also_on_host, is_cupy;
    if (!PyArg_ParseTuple(answer, "sOOpppOpOO", &protocol, &exporter, &exchange_api, &immutable,
                          &lazy_views, &also_on_host, &check, &is_cupy, &grad_is_on,
                          &tell_autograd))
        return NULL;
    Reader *reader = PyMem_Malloc(sizeof *reader);
    if (!reader)
        return (Reader *)PyErr_NoMemory();
    *reader = (Reader){0, Py_NewRef(exporter), find_exchange_api(exchange_api), immutable,
                       lazy_views, also_on_host, is_cupy, unless_none(check),
                       unless_none(grad_is_on), unless_none(tell_autograd)};
    while (reader->protocol < BY_CUDA_INTERFACE && strcmp(protocols[reader->protocol], protocol))
        reader->protocol++;
    return reader;
}

NOINLINE static const Reader *learn_reader(PyObject *object)
{
    PyObject *type = (PyObject *)Py_TYPE(object);
    PyObject *foreign = PyImport_ImportModule(FOREIGN);
    if (!foreign)
        return NULL;
    PyObject *answer =
        PyObject_CallMethod(foreign, "reader_for", "Oi", type, PyObject_CheckBuffer(object));
    Reader *reader = answer ? unpack_reader(answer) : NULL;
    PyObject *capsule = reader ? PyCapsule_New(reader, NULL, free_reader) : NULL;
    static PyMethodDef forget = {"forget_reader", forget_reader, METH_O, NULL};
    PyObject *callback = capsule ? PyCFunction_New(&forget, NULL) : NULL;
    PyObject *key = callback ? PyWeakref_NewRef(type, callback) : NULL;
    PyObject *known = key ? PyDict_GetItem(readers, key) : NULL; /* by now, from another thread */
    if (known)
        reader = PyCapsule_GetPointer(known, NULL);
    else if (!key || PyDict_SetItem(readers, key, capsule) < 0)
        reader = NULL;
    Py_XDECREF(key);
    Py_XDECREF(callback);
    Py_XDECREF(capsule);
    Py_XDECREF(answer);
    Py_DECREF(foreign);
    return reader;
}

const Reader *reader_for(PyObject *object)
{
    if (Py_IS_TYPE(object, last_type))
        return last_reader;
    if (!readers && !(readers = PyDict_New()))
        return NULL;
    PyObject *key = PyWeakref_NewRef((PyObject *)Py_TYPE(object), NULL);
    PyObject *capsule = key ? PyDict_GetItemWithError(readers, key) : NULL;
    Py_XDECREF(key);
    if (!capsule)
        return PyErr_Occurred() ? NULL : learn_reader(object);
    last_type = Py_TYPE(object);
    return last_reader = PyCapsule_GetPointer(capsule, NULL);
}

int view_set_rank(View *view, int64_t rank)
{
    if (rank < 0 || rank > MAX_RANK)
        return FAIL(PyExc_ValueError, "an array cannot have %lld dimensions", (long long)rank);
    view->rank = (int)rank;
    return 0;
}

static bool is_packed(const View *view, int axis, int direction)
{
    int64_t expected = view->itemsize;
    for (; axis >= 0 && axis < view->rank; axis += direction) {
        if (view->shape[axis] != 1 && view->strides[axis] != expected)
            return false;
        expected *= view->shape[axis];
    }
    return true;
}

/* So that no sum of an address and strides overflows. */
NOINLINE static int check_strides(const View *view)
{
    int64_t below = 0, above = view->itemsize;
    for (int axis = 0; axis < view->rank; axis++) {
        int64_t *side = view->strides[axis] < 0 ? &below : &above;
        *side = plus(*side, times(magnitude(view->strides[axis]), view->shape[axis] - 1));
    }
    if (plus(below, above) == INT64_MAX || (uint64_t)below > view->address ||
        view->address + above < view->address)
        return FAIL(PyExc_ValueError, "the array's strides reach beyond all memory");
    return 0;
}

/* Work out the rest from the address, item size and shape. Missing strides are C's. */
int view_finish(View *view, int64_t *strides, bool has_strides)
{
    int64_t count = 1;
    for (int axis = view->rank - 1; axis >= 0; axis--) {
        if (view->shape[axis] < 0)
            return FAIL(PyExc_ValueError, "the array has a negative dimension");
        if (!has_strides)
            strides[axis] = times(count, view->itemsize);
        count = times(count, view->shape[axis]);
    }
    if (view->itemsize <= 0 || times(count, view->itemsize) == INT64_MAX)
        return FAIL(PyExc_ValueError, "the array has an impossible size");
    if (count && !view->address)
        return FAIL(PyExc_ValueError, "the array has no memory");
    view->count = count;
    view->contiguous =
        !has_strides || !count || is_packed(view, view->rank - 1, -1) || is_packed(view, 0, 1);
    return view->contiguous ? 0 : check_strides(view);
}

/* Some objects that cannot be read have a better error, which says what to pass instead. */
NOINLINE static void advise(PyObject *object)
{
    if (!PyErr_ExceptionMatches(PyExc_Exception))
        return;
    PyObject *error = take_error(), *foreign = PyImport_ImportModule(FOREIGN);
    PyObject *none = foreign ? PyObject_CallMethod(foreign, "refuse_sparse", "(O)", object) : NULL;
    if (none)
        raise_error(Py_NewRef(error));
    Py_XDECREF(none);
    Py_XDECREF(foreign);
    Py_DECREF(error);
}

/* The caller sets `buffer`, `borrows` and `device_suffices`. A failure holds nothing. */
int read_array(PyObject *object, Reading *reading)
{
    reading->keep = NULL;
    reading->used_buffer = false;
    reading->view.device = NO_DEVICE;
    const Reader *reader = reading->reader = reader_for(object);
    if (!reader || (UNLIKELY(reader->check) && call_for_effect(reader->check, object) < 0))
        return -1;
    reading->view.shape = reading->shape;
    reading->view.strides = reading->strides;
    reading->view.readonly = reader->immutable;
    if (reader->is_cupy && reading->device_suffices) {
        if (read_cupy(object, reading) == 0 && reading->view.element != EL_UNKNOWN)
            return 0;
        clear_error(); /* DLPack can name more types, such as bfloat16, and has the last word */
        Py_CLEAR(reading->keep);
    }
    int status;
    if (reader->protocol == BY_BUFFER)
        status = read_buffer(object, reading);
    else if (reader->protocol == BY_DLPACK)
        status = read_dlpack(object, reader, reading);
    else if (reader->protocol == BY_CUDA_INTERFACE)
        status = read_cuda_interface(object, reader, reading);
    else if (PyLong_Check(object))
        status = WRONG_TYPE(object, "an array, None, or an address as hipbind.Pointer(address)");
    else
        status = WRONG_TYPE(object, "an array, a Pointer or None");
    if (status < 0) {
        Py_CLEAR(reading->keep);
        advise(object);
    }
    return status;
}

PyStructSequence_Desc description_desc = {
    .name = "hipbind_runtime._core.Description",
    .fields = (PyStructSequence_Field[]){{"address"}, {"element"}, {"shape"}, {"strides"},
                                         {"space"}, {"readonly"}, {"keepalive"}, {"itemsize"},
                                         {"contiguous"}, {"device_id"}, {0}},
    .n_in_sequence = 10,
};

static PyObject *tuple_of(const int64_t *integers, int count)
{
    PyObject *tuple = PyTuple_New(count);
    for (int index = 0; tuple && index < count; index++) {
        PyObject *integer = PyLong_FromLongLong(integers[index]);
        if (!integer || PyTuple_SetItem(tuple, index, integer) < 0)
            Py_CLEAR(tuple);
    }
    return tuple;
}

PyObject *describe(PyObject *module, PyObject *object)
{
    static const char *const spaces[] = {
        [HOST] = "host", [DEVICE] = "device", [ANY_SPACE] = "both"};
    Reading reading;
    reading.buffer = NULL;
    reading.borrows = reading.device_suffices = false;
    reading.keep = NULL;
    const View *view = &reading.view;
    if (PyObject_TypeCheck(object, DeviceMemoryType))
        view = device_memory_view(object);
    else if (read_array(object, &reading) < 0)
        view = NULL;
    if (!view)
        return NULL;
    /* A struct's field and a raw launch's list take arrays this way. */
    if (view->space == DEVICE && !in_callback() && has_several_devices())
        note_use(current_device(), view->device);
    bool is_both = unified_memory || is_pinned(view->address);
    PyObject *description = PyObject_CallFunction(
        (PyObject *)DescriptionType, "((KzNNsOOLOi))", (unsigned long long)view->address,
        view->element ? elements[view->element].name : NULL, tuple_of(view->shape, view->rank),
        tuple_of(view->strides, view->rank), spaces[is_both ? ANY_SPACE : view->space],
        view->readonly ? Py_True : Py_False, reading.keep ? reading.keep : object,
        (long long)view->itemsize, view->contiguous ? Py_True : Py_False, view->device);
    Py_XDECREF(reading.keep);
    return description;
}
