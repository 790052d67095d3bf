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
    PyErr_Format(PyExc_ValueError, "the array's memory has been freed by a reset of its device");
    return NULL;
}

static int device_memory_init(DeviceMemory *self, PyObject *args, PyObject *kwargs)
{
    View *view = &self->view;
    PyObject *shape, *strides;
    const char *element;
    int readonly, space;
    if (view->shape)
        return FAIL(PyExc_TypeError, "DeviceMemory cannot be initialised twice");
    if (!PyArg_ParseTuple(args, "KsLO!O!iip:DeviceMemory", &view->address, &element,
                          &view->itemsize, &PyTuple_Type, &shape, &PyTuple_Type, &strides,
                          &self->device_type, &view->device, &readonly) ||
        (space = space_of_device(self->device_type)) < 0 ||
        view_set_rank(view, PyTuple_Size(shape)) < 0)
        return -1;
    int64_t *axes = PyMem_Calloc(2 * view->rank + 1, sizeof *axes); /* lengths, then strides */
    if (!(view->shape = axes))
        return FAIL(PyExc_MemoryError, "no memory for the shape");
    view->strides = axes + view->rank;
    view->element = element_named(element);
    view->space = space;
    view->readonly = readonly;
    for (int index = 0; index < 2 * view->rank; index++) {
        PyObject *item = PyTuple_GetItem(index < view->rank ? shape : strides, index % view->rank);
        if (!item || integer_from_python(EL_INT64, item, (uint64_t *)&axes[index]) < 0)
            return -1;
    }
    if (view_finish(view, axes + view->rank, true) < 0)
        return -1;
    self->shape = Py_NewRef(shape);
    self->strides = Py_NewRef(strides);
    self->resets = resets_of(view->device);
    self->valid_at = all_resets;
    return 0;
}

static void device_memory_dealloc(DeviceMemory *self)
{
    PyMem_Free((void *)self->view.shape);
    Py_XDECREF(self->shape);
    Py_XDECREF(self->strides);
    free_instance(self);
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
        {Py_tp_members, (PyMemberDef[]){
            {"shape", T_OBJECT_EX, offsetof(DeviceMemory, shape), READONLY},
            {"strides", T_OBJECT_EX, offsetof(DeviceMemory, strides), READONLY, "In bytes."},
            {"ndim", T_INT, offsetof(DeviceMemory, view.rank), READONLY},
            {"size", T_LONG, offsetof(DeviceMemory, view.count), READONLY},
            {"device", T_INT, offsetof(DeviceMemory, view.device), READONLY, "Its GPU's number."},
            {"_readonly", T_BOOL, offsetof(DeviceMemory, view.readonly), READONLY}, {0}}},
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
static void delete_export(void *export)
{
    if (!is_exiting()) {
        PyGILState_STATE state = PyGILState_Ensure();
        Py_DECREF(((Export *)export)->memory);
        PyGILState_Release(state);
    }
    free(export);
}

/* A consumer renames the capsule, and then deletes the tensor itself. */
static void delete_unconsumed(PyObject *capsule)
{
    if (PyCapsule_IsValid(capsule, DL_CAPSULE) || PyCapsule_IsValid(capsule, DL_VERSIONED_CAPSULE))
        delete_export(PyCapsule_GetPointer(capsule, PyCapsule_GetName(capsule)));
}

PyObject *export_dlpack(PyObject *module, PyObject *args)
{
    DeviceMemory *memory;
    int versioned, is_copy = false;
    if (!PyArg_ParseTuple(args, "O!p|p", DeviceMemoryType, &memory, &versioned, &is_copy))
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
        .device_id = view->device,
        .ndim = view->rank,
        .code = (uint8_t)(kind - DL_KINDS),
        .bits = (uint8_t)(8 * view->itemsize),
        .lanes = 1,
        .shape = (int64_t *)view->shape,
        .strides = export->strides,
    };
    uint64_t flags = (view->readonly ? DL_READ_ONLY : 0) | (is_copy ? DL_IS_COPIED : 0);
    if (versioned)
        export->versioned =
            (DLVersionedTensor){{DL_MAJOR_VERSION, 0}, export, delete_export, flags, tensor};
    else
        export->legacy = (DLManagedTensor){tensor, export, delete_export};
    export->memory = Py_NewRef((PyObject *)memory);
    PyObject *capsule =
        PyCapsule_New(export, versioned ? DL_VERSIONED_CAPSULE : DL_CAPSULE, delete_unconsumed);
    if (!capsule)
        delete_export(export);
    return capsule;
}
