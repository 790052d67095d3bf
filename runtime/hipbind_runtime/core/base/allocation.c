/* Memory that is freed with its object: at once, or in the order of a stream. */
#include "base/base.h"

typedef struct Allocation {
    PyObject_HEAD
    struct Allocation *next, **link; /* among the pinned ones */
    unsigned long long address, size, free, resets, stream_address;
    PyObject *stream;
    unsigned generation;
    int device_id, status;
    bool on_host;
    bool exported; /* to a library whose streams are not known */
} Allocation;

PyTypeObject *AllocationType;
static Allocation *pinned;

bool is_pinned(uint64_t address)
{
    for (const Allocation *each = pinned; each; each = each->next)
        if (address - each->address < each->size)
            return true;
    return false;
}

static void list_as_pinned(Allocation *self)
{
    if ((self->next = pinned))
        pinned->link = &self->next;
    *(self->link = &pinned) = self;
}

/* Closing the stream then puts off its destruction until the memory is freed on it. */
static int hold_stream(Allocation *self, PyObject *stream)
{
    Handle *handle = as_handle(stream);
    if (handle && require_open(handle) < 0)
        return -1;
    if (handle)
        handle_pin(handle);
    self->stream = Py_NewRef(stream);
    resume_collection(NULL, NULL); /* another library may have ended its capture */
    return 0;
}

static PyObject *allocation_new(PyTypeObject *type, PyObject *args, PyObject *kwargs)
{
    uint64_t allocate, free, size, stream_address = 0;
    int device, on_host = false;
    PyObject *stream = NULL;
    if (!PyArg_ParseTuple(args, "KKKi|pOK:Allocation", &allocate, &free, &size, &device, &on_host,
                          &stream, &stream_address))
        return NULL;
    Allocation *self = (Allocation *)PyType_GenericAlloc(type, 0);
    if (!self || (stream && hold_stream(self, stream) < 0)) {
        Py_XDECREF((PyObject *)self);
        return NULL;
    }
    self->free = free;
    self->size = size;
    self->stream_address = stream_address;
    self->generation = process_generation;
    self->device_id = device;
    self->on_host = on_host;
    uint64_t ask[MAX_WORDS] = {(uint64_t)&self->device_id};
    uint64_t request[MAX_WORDS] = {(uint64_t)&self->address, size, stream_address};
    if (device < 0)
        self->status = own.get_device ? call_relaxed(device, own.get_device, ask) : 0;
    self->resets = resets_of(self->device_id);
    if (size && !self->status)
        self->status = call_relaxed(device, allocate, request);
    if (self->status)
        self->address = 0;
    if (self->address && has_several_devices())
        note_use(self->device_id, NO_DEVICE);
    if (on_host && self->address)
        list_as_pinned(self);
    return (PyObject *)self;
}

/* An heir takes over the memory and the stream, and is released at a better time. */
static void free_later(Allocation *self)
{
    Allocation *heir = (Allocation *)PyType_GenericAlloc(AllocationType, 0);
    if (!heir) {
        clear_error(); /* so it stays */
        return;
    }
    memcpy(&heir->address, &self->address, sizeof *self - offsetof(Allocation, address));
    self->stream = NULL;
    release_at_a_better_time((PyObject *)heir);
}

/* The routine that frees waits for the GPU that allocated, or is in the order of one stream. */
static bool needs_longer_wait(const Allocation *self)
{
    if (self->stream)
        return self->exported;
    return (self->exported || self->on_host || is_used_by_others(self->device_id)) &&
           others_are_in_use(self->device_id);
}

/* A failure to free is not reported: after a device fault every call fails, and one has said so. */
static void free_memory(Allocation *self)
{
    bool waits = needs_longer_wait(self);
    if (in_callback() || (self->stream && may_be_capturing(self->stream_address)) ||
        (waits && any_capture())) {
        free_later(self);
        return;
    }
    if (waits) {
        await_device(self->device_id);
        await_other_devices(self->device_id);
    }
    uint64_t request[MAX_WORDS] = {self->address, self->stream_address};
    call_relaxed(self->device_id, self->free, request);
}

static void allocation_dealloc(Allocation *self)
{
    PRESERVE_ERROR;
    if (self->link && (*self->link = self->next))
        self->next->link = self->link;
    bool is_lost = self->resets != resets_of(self->device_id);
    bool is_ours = self->generation == process_generation && !is_lost && !is_exiting();
    if (self->address && self->free && is_ours)
        free_memory(self);
    Handle *stream = self->stream ? as_handle(self->stream) : NULL;
    if (stream && !is_ours)
        Py_CLEAR(stream->primary->postponed); /* the stream has gone the same way */
    if (stream)
        handle_unpin(stream);
    Py_XDECREF(self->stream);
    free_instance(self);
}

static PyObject *allocation_lost(Allocation *self, void *unused)
{
    return PyBool_FromLong(self->resets != resets_of(self->device_id));
}

PyType_Spec allocation_spec = {
    .name = "hipbind_runtime._core.Allocation",
    .basicsize = sizeof(Allocation),
    .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE,
    .slots = (PyType_Slot[]){
        {Py_tp_new, allocation_new},
        {Py_tp_dealloc, allocation_dealloc},
        {Py_tp_getset, (PyGetSetDef[]){{"lost", (getter)allocation_lost}, {0}}},
        {Py_tp_members, (PyMemberDef[]){
            {"address", T_ULONGLONG, offsetof(Allocation, address), READONLY},
            {"device_id", T_INT, offsetof(Allocation, device_id), READONLY},
            {"status", T_INT, offsetof(Allocation, status), READONLY},
            {"exported", T_BOOL, offsetof(Allocation, exported)}, {0}}},
        {0},
    },
};
