/* DeviceMemory, the base of DeviceArray, and its export by DLPack. */
#include "core.h"
#include "dlpack_abi.h"

PyTypeObject *DeviceMemoryType;

const View *device_memory_view(PyObject *memory)
{
    if (LIKELY(((DeviceMemory *)memory)->valid))
        return &((DeviceMemory *)memory)->view;
    set_error(PyExc_ValueError, "the array's memory has been freed by a reset of its device");
    return NULL;
}

/* `dimensions` has room for the shape, then the strides. */
static int lay_out(View *view, PyObject *shape, bool fortran, int64_t *dimensions)
{
    int64_t *strides = dimensions + view->rank, stride = view->itemsize;
    view->shape = dimensions;
    view->strides = strides;
    for (int axis = 0; axis < view->rank; axis++) {
        PyObject *size = PyTuple_GetItem(shape, axis);
        if (integer_from_python(EL_INT64, size, (uint64_t *)&dimensions[axis]) < 0)
            return -1;
        strides[axis] = stride;
        stride = times(stride, dimensions[axis]);
    }
    return view_finish(view, strides, fortran);
}

static int device_memory_init(DeviceMemory *self, PyObject *args, PyObject *kwargs)
{
    static char *keywords[] = {"address", "element", "shape", "device_type", "device_id", "fortran",
                               NULL};
    PyObject *address, *sizes;
    const char *name;
    int device_type, device_id, fortran = false, space;
    View view = {.element = ELEMENT_COUNT - 1};
    if (!PyArg_ParseTupleAndKeywords(args, kwargs, "OsOii|p:DeviceMemory", keywords, &address,
                                     &name, &sizes, &device_type, &device_id, &fortran) ||
        integer_from_python(EL_UINT64, address, &view.address) < 0 ||
        (space = space_of_device(device_type)) < 0)
        return -1;
    while (view.element != EL_UNKNOWN && strcmp(elements[view.element].name, name))
        view.element--;
    if (view.element == EL_UNKNOWN || view.element == EL_CHAR)
        return FAIL(PyExc_ValueError, "'%s' is not a number type that routines take", name);
    view.itemsize = elements[view.element].size;
    view.space = space;

    PyObject *shape = PySequence_Tuple(sizes);
    if (!shape)
        return -1;
    int64_t *dimensions = NULL;
    int status = view_set_rank(&view, PyTuple_Size(shape));
    if (status == 0 && !(dimensions = PyMem_Calloc(2 * view.rank + 1, sizeof *dimensions)))
        status = FAIL(PyExc_MemoryError, "no memory for the shape");
    if (status == 0)
        status = lay_out(&view, shape, fortran, dimensions);
    Py_DECREF(shape);
    if (status == 0 && self->view.shape)
        status = FAIL(PyExc_TypeError, "DeviceMemory cannot be initialised twice");
    if (status < 0) {
        PyMem_Free(dimensions);
        return -1;
    }
    self->view = view;
    self->device_type = device_type;
    self->device_id = device_id;
    self->valid = true;
    return 0;
}

static void device_memory_dealloc(DeviceMemory *self)
{
    PyTypeObject *type = Py_TYPE((PyObject *)self);
    PyMem_Free((void *)self->view.shape);
    ((freefunc)PyType_GetSlot(type, Py_tp_free))(self);
    Py_DECREF(type);
}

static PyObject *device_memory_invalidate(DeviceMemory *self, PyObject *unused)
{
    self->valid = false;
    return Py_NewRef(Py_None);
}

PyType_Spec device_memory_spec = {
    .name = "hipbind_runtime._core.DeviceMemory",
    .basicsize = sizeof(DeviceMemory),
    .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE | Py_TPFLAGS_IMMUTABLETYPE,
    .slots = (PyType_Slot[]){
        {Py_tp_doc, "Contiguous memory that calls read directly."},
        {Py_tp_new, PyType_GenericNew},
        {Py_tp_init, device_memory_init},
        {Py_tp_dealloc, device_memory_dealloc},
        {Py_tp_methods, (PyMethodDef[]){
            {"_invalidate", (PyCFunction)device_memory_invalidate, METH_NOARGS, NULL}, {0}}},
        {0},
    },
};

typedef struct {
    union {
        DLManagedTensor legacy;
        DLVersionedTensor versioned;
    };
    PyObject *memory;
    int64_t strides[];
} Export;

/* A consumer may call this from any thread, and after Python has gone. */
static void delete_export(Export *export)
{
    if (!is_exiting()) {
        PyGILState_STATE state = PyGILState_Ensure();
        Py_DECREF(export->memory);
        PyGILState_Release(state);
    }
    free(export);
}

static void delete_legacy(DLManagedTensor *managed) { delete_export((Export *)managed); }

static void delete_versioned(DLVersionedTensor *managed) { delete_export((Export *)managed); }

/* A consumer renames the capsule, and then deletes the tensor itself. */
static void delete_unconsumed(PyObject *capsule)
{
    if (PyCapsule_IsValid(capsule, DL_CAPSULE) || PyCapsule_IsValid(capsule, DL_VERSIONED_CAPSULE))
        delete_export(PyCapsule_GetPointer(capsule, PyCapsule_GetName(capsule)));
}

PyObject *export_dlpack(PyObject *module, PyObject *args, PyObject *kwargs)
{
    static char *keywords[] = {"memory", "versioned", NULL};
    DeviceMemory *memory;
    int versioned;
    if (!PyArg_ParseTupleAndKeywords(args, kwargs, "O!p:export_dlpack", keywords, DeviceMemoryType,
                                     &memory, &versioned))
        return NULL;
    const View *view = device_memory_view((PyObject *)memory);
    if (!view)
        return NULL;
    Export *export = malloc(sizeof *export + view->rank * sizeof(int64_t));
    if (!export)
        return PyErr_NoMemory();
    for (int axis = 0; axis < view->rank; axis++)
        export->strides[axis] = view->strides[axis] / view->itemsize;
    const char *kind = memchr(DL_KINDS, elements[view->element].kind, sizeof DL_KINDS);
    DLTensor tensor = {
        .data = view->count ? (void *)view->address : NULL,
        .device_type = memory->device_type,
        .device_id = memory->device_id,
        .ndim = view->rank,
        .code = (uint8_t)(kind - DL_KINDS),
        .bits = (uint8_t)(8 * view->itemsize),
        .lanes = 1,
        .shape = (int64_t *)view->shape,
        .strides = export->strides,
    };
    if (versioned)
        export->versioned =
            (DLVersionedTensor){{DL_MAJOR_VERSION, 0}, export, delete_versioned, 0, tensor};
    else
        export->legacy = (DLManagedTensor){tensor, export, delete_legacy};
    export->memory = Py_NewRef((PyObject *)memory);
    PyObject *capsule =
        PyCapsule_New(export, versioned ? DL_VERSIONED_CAPSULE : DL_CAPSULE, delete_unconsumed);
    if (!capsule)
        delete_export(export);
    return capsule;
}
