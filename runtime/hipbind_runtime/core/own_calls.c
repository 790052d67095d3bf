/* The calls that hipbind makes to the GPU runtime for itself. Each is made whole in C, so that no
   signal handler can leave the thread's device or capture mode changed, or lose an allocation. */
#include "core.h"

#include <structmember.h>

#define MAX_WORDS 8

typedef uint64_t Word;

OwnCalls own;
PyTypeObject *AllocationType;
unsigned long long all_resets;
static unsigned long long resets[MAX_DEVICES];

PyObject *use_runtime(PyObject *module, PyObject *args, PyObject *kwargs)
{
    static char *keywords[] = {"get_device", "set_device", "exchange_mode", "get_last_error",
                               "is_capturing", "free", "relaxed", "keep", "any_capture", NULL};
    OwnCalls given;
    if (!PyArg_ParseTupleAndKeywords(args, kwargs, "KKKKKKiOO:use_runtime", keywords,
                                     &given.get_device, &given.set_device, &given.exchange_mode,
                                     &given.get_last_error, &given.is_capturing, &given.free,
                                     &given.relaxed, &given.keep, &given.any_capture))
        return NULL;
    Py_INCREF(given.keep);
    Py_INCREF(given.any_capture);
    own = given;
    return Py_NewRef(Py_None);
}

/* A stand-in may lack any of them. */
int call_own(uint64_t function, uint64_t first, uint64_t second)
{
    return function ? ((int (*)(uint64_t, uint64_t))function)(first, second) : 0;
}

/* In relaxed mode, which lets it allocate, free and wait beside a capture. Needs no GIL. */
static int guarded(int device, uint64_t function, const uint64_t *words)
{
    int mode = own.relaxed, previous = device, status = 0;
    call_own(own.exchange_mode, (uint64_t)&mode, 0);
    if (device >= 0)
        call_own(own.get_device, (uint64_t)&previous, 0);
    if (previous != device)
        status = call_own(own.set_device, device, 0);
    if (!status)
        status = ((int (*)(Word, Word, Word, Word, Word, Word, Word, Word))function)(
            words[0], words[1], words[2], words[3], words[4], words[5], words[6], words[7]);
    if (previous != device)
        call_own(own.set_device, previous, 0);
    call_own(own.exchange_mode, (uint64_t)&mode, 0);
    if (status) /* left standing, it would be blamed on another library's next kernel */
        call_own(own.get_last_error, 0, 0);
    return status;
}

static int guarded_without_gil(int device, uint64_t function, const uint64_t *words)
{
    int status;
    Py_BEGIN_ALLOW_THREADS
    status = guarded(device, function, words);
    Py_END_ALLOW_THREADS
    return status;
}

/* Freeing nothing has the runtime give this thread a context, unless it has one. */
void ensure_context(void)
{
    static _Thread_local unsigned long long made_after;
    if (UNLIKELY(made_after != all_resets + 1) && own.free &&
        guarded_without_gil(-1, own.free, (Word[MAX_WORDS]){0}) == 0)
        made_after = all_resets + 1;
}

PyObject *call_guarded(PyObject *module, PyObject *args)
{
    int device;
    uint64_t function, w[MAX_WORDS] = {0};
    if (!PyArg_ParseTuple(args, "iK|KKKKKKKK:call_guarded", &device, &function, w, w + 1, w + 2,
                          w + 3, w + 4, w + 5, w + 6, w + 7))
        return NULL;
    return PyLong_FromLong(guarded_without_gil(device, function, w));
}

typedef struct {
    PyObject_HEAD
    unsigned long long address, free, resets;
    unsigned generation;
    int device_id, status;
} Allocation;

PyObject *note_reset(PyObject *module, PyObject *device)
{
    unsigned long id = PyLong_AsUnsignedLong(device);
    if (PyErr_Occurred())
        return NULL;
    resets[id % MAX_DEVICES]++;
    all_resets++;
    return Py_NewRef(Py_None);
}

static PyObject *allocation_new(PyTypeObject *type, PyObject *args, PyObject *kwargs)
{
    uint64_t allocate, free, size;
    int device;
    Allocation *self = PyArg_ParseTuple(args, "KKKi:Allocation", &allocate, &free, &size, &device)
                           ? (Allocation *)PyType_GenericAlloc(type, 0)
                           : NULL;
    if (!self)
        return NULL;
    self->free = free;
    self->generation = process_generation;
    uint64_t ask[MAX_WORDS] = {(uint64_t)&self->device_id};
    uint64_t request[MAX_WORDS] = {(uint64_t)&self->address, size};
    self->status = own.get_device ? guarded_without_gil(device, own.get_device, ask) : 0;
    self->resets = resets[self->device_id % MAX_DEVICES];
    if (size && !self->status)
        self->status = guarded_without_gil(device, allocate, request);
    if (self->status)
        self->address = 0;
    return (PyObject *)self;
}

static bool is_lost(const Allocation *self)
{
    return self->resets != resets[self->device_id % MAX_DEVICES];
}

static PyObject *allocation_lost(Allocation *self, void *unused)
{
    return PyBool_FromLong(is_lost(self));
}

/* A failure to free is not reported: after a device fault every call fails, and one has said so. */
static void allocation_dealloc(Allocation *self)
{
    PyTypeObject *type = Py_TYPE((PyObject *)self);
    bool is_ours = self->generation == process_generation && !is_lost(self);
    if (self->address && self->free && is_ours && !is_exiting()) {
        Allocation *heir = in_callback() ? (Allocation *)PyType_GenericAlloc(type, 0) : NULL;
        if (heir) {
            memcpy(&heir->address, &self->address, sizeof *self - offsetof(Allocation, address));
            release_later((PyObject *)heir);
        } else if (!in_callback()) {
            guarded_without_gil(self->device_id, self->free, (uint64_t[MAX_WORDS]){self->address});
        }
    }
    PyObject_Free(self);
    Py_DECREF(type);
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
            {"status", T_INT, offsetof(Allocation, status), READONLY}, {0}}},
        {0},
    },
};
