/* One description for an array of any protocol. */
#include "base/base.h"

bool unified_memory;
PyTypeObject *DescriptionType;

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

/* `strides`, which may be NULL, count so many bytes each as `unit` says. */
HOT int read_axes(Reading *reading, int rank, const int64_t *shape, const int64_t *strides,
                  int64_t unit)
{
    if (view_set_rank(&reading->view, rank) < 0)
        return -1;
    if (rank && !shape)
        return FAIL(PyExc_ValueError, "the array has no shape");
    for (int axis = 0; axis < rank; axis++) {
        reading->shape[axis] = shape[axis];
        reading->strides[axis] = strides ? times(strides[axis], unit) : 0;
    }
    return view_finish(&reading->view, reading->strides, strides != NULL);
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
    Reading reading = {0};
    const View *view = PyObject_TypeCheck(object, DeviceMemoryType) ? device_memory_view(object)
                       : read_array(object, &reading) == 0          ? &reading.view
                                                                    : NULL;
    if (!view)
        return NULL;
    OWNED PyObject *keep = reading.keep;
    /* A struct's field and a raw launch's list take arrays this way. */
    if (view->space == DEVICE && !in_callback() && has_several_devices())
        note_use(current_device(), view->device);
    bool is_both = unified_memory || is_pinned(view->address);
    return PyObject_CallFunction(
        (PyObject *)DescriptionType, "((KzNNsOOLOi))", (unsigned long long)view->address,
        view->element ? elements[view->element].name : NULL, tuple_of(view->shape, view->rank),
        tuple_of(view->strides, view->rank), spaces[is_both ? ANY_SPACE : view->space],
        view->readonly ? Py_True : Py_False, keep ? keep : object,
        (long long)view->itemsize, view->contiguous ? Py_True : Py_False, view->device);
}
