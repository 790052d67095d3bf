/* DeviceMemory, the base of DeviceArray, and its export by DLPack. */
#include "base/base.h"
#include "base/dlpack_abi.h"

PyTypeObject *DeviceMemoryType;

const View *device_memory_view(PyObject *object)
{
    DeviceMemory *memory = (DeviceMemory *)object;
    if (LIKELY(memory->valid_at && memory->resets == resets_of(memory->view.device))) {
        memory->valid_at = all_resets;
        return &memory->view;
    }
    set_error(PyExc_ValueError, "the array's memory has been freed by a reset of its device");
    return NULL;
}

/* `dimensions` has room for the shape, then the strides. */
static int lay_out(View *view, PyObject *shape, PyObject *strides, int64_t *dimensions)
{
    view->shape = dimensions;
    view->strides = dimensions + view->rank;
    for (int index = 0; index < 2 * view->rank; index++) {
        PyObject *item = PyTuple_GetItem(index < view->rank ? shape : strides, index % view->rank);
        if (!item || integer_from_python(EL_INT64, item, (uint64_t *)&dimensions[index]) < 0)
            return -1;
    }
    return view_finish(view, dimensions + view->rank, true);
}

static int device_memory_init(DeviceMemory *self, PyObject *args, PyObject *kwargs)
{
    PyObject *address, *shape, *strides;
    int type_code, device_type, device_id, readonly, space;
    View view = {0};
    if (self->view.shape)
        return FAIL(PyExc_TypeError, "DeviceMemory cannot be initialised twice");
    if (!PyArg_ParseTuple(args, "OiLO!O!iip:DeviceMemory", &address, &type_code, &view.itemsize,
                          &PyTuple_Type, &shape, &PyTuple_Type, &strides, &device_type, &device_id,
                          &readonly) ||
        integer_from_python(EL_UINT64, address, &view.address) < 0 ||
        (space = space_of_device(device_type)) < 0 || view_set_rank(&view, PyTuple_Size(shape)) < 0)
        return -1;
    if ((unsigned)type_code < sizeof DL_KINDS)
        view.element = element_of_kind(DL_KINDS[type_code], view.itemsize);
    view.space = space;
    view.device = device_id;
    view.readonly = readonly;
    int64_t *dimensions = PyMem_Calloc(2 * view.rank + 1, sizeof *dimensions);
    if (!dimensions)
        return FAIL(PyExc_MemoryError, "no memory for the shape");
    if (lay_out(&view, shape, strides, dimensions) < 0) {
        PyMem_Free(dimensions);
        return -1;
    }
    self->view = view;
    self->type_code = type_code;
    self->device_type = device_type;
    self->resets = resets_of(device_id);
    self->valid_at = all_resets;
    return 0;
}

static void device_memory_dealloc(DeviceMemory *self)
{
    PyTypeObject *type = Py_TYPE((PyObject *)self);
    PyMem_Free((void *)self->view.shape);
    ((freefunc)PyType_GetSlot(type, Py_tp_free))(self);
    Py_DECREF(type);
}

static PyObject *device_memory_address(PyObject *self, void *unused)
{
    const View *view = device_memory_view(self);
    return view ? PyLong_FromUnsignedLongLong(view->address) : NULL;
}

PyType_Spec device_memory_spec = {
    .name = "hipbind_runtime._core.DeviceMemory",
    .basicsize = sizeof(DeviceMemory),
    .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE | Py_TPFLAGS_IMMUTABLETYPE,
    .slots = (PyType_Slot[]){
        {Py_tp_doc, "Memory that calls read directly."},
        {Py_tp_new, PyType_GenericNew},
        {Py_tp_init, device_memory_init},
        {Py_tp_dealloc, device_memory_dealloc},
        {Py_tp_getset, (PyGetSetDef[]){{"_address", device_memory_address}, {0}}},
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
    DLTensor tensor = {
        .data = view->count ? (void *)view->address : NULL,
        .device_type = memory->device_type,
        .device_id = view->device,
        .ndim = view->rank,
        .code = (uint8_t)memory->type_code,
        .bits = (uint8_t)(8 * view->itemsize),
        .lanes = 1,
        .shape = (int64_t *)view->shape,
        .strides = export->strides,
    };
    uint64_t flags = view->readonly ? DL_READ_ONLY : 0;
    if (versioned)
        export->versioned =
            (DLVersionedTensor){{DL_MAJOR_VERSION, 0}, export, delete_versioned, flags, tensor};
    else
        export->legacy = (DLManagedTensor){tensor, export, delete_legacy};
    export->memory = Py_NewRef((PyObject *)memory);
    PyObject *capsule =
        PyCapsule_New(export, versioned ? DL_VERSIONED_CAPSULE : DL_CAPSULE, delete_unconsumed);
    if (!capsule)
        delete_export(export);
    return capsule;
}
