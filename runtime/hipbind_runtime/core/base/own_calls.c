/* The calls that hipbind makes to the GPU runtime for itself. Each is made whole in C, so that no
   signal handler can leave the thread's device or capture mode changed, or lose an allocation. */
#include "base/base.h"

typedef uint64_t Word;

OwnCalls own;

PyObject *use_runtime(PyObject *module, PyObject *args)
{
    OwnCalls given;
    if (!PyArg_ParseTuple(args, "(KKKKKKKKK)i:use_runtime", &given.get_device, &given.set_device,
                          &given.get_device_count, &given.get_stream_device, &given.exchange_mode,
                          &given.get_last_error, &given.is_capturing, &given.free,
                          &given.synchronize, &given.relaxed))
        return NULL;
    OWNED PyObject *captures = PyImport_ImportModule(CAPTURES);
    if (!captures || !(given.any_capture = PyObject_GetAttrString(captures, "is_any_under_way")))
        return NULL;
    own = given;
    return Py_NewRef(Py_None);
}

/* A stand-in may lack any of them. */
int call_own(uint64_t function, uint64_t first, uint64_t second)
{
    return function ? ((int (*)(uint64_t, uint64_t))function)(first, second) : 0;
}

/* Whether it answered. */
bool ask_own(uint64_t function, uint64_t first, uint64_t second)
{
    if (!call_own(function, first, second))
        return function != 0;
    call_own(own.get_last_error, 0, 0);
    return false;
}

/* In relaxed mode, which lets it allocate, free and wait beside a capture. Gives up the GIL. */
int call_relaxed(int device, uint64_t function, const uint64_t *words)
{
    int mode = own.relaxed, previous = device, status = 0;
    Py_BEGIN_ALLOW_THREADS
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
    Py_END_ALLOW_THREADS
    return status;
}

/* A failure is not reported: after a device fault every call fails, and one has said so. */
void await_device(int device)
{
    if (own.synchronize)
        call_relaxed(device, own.synchronize, (Word[MAX_WORDS]){0});
}

/* The null stream gives an error while a stream that it waits for is being captured. */
bool may_be_capturing(uint64_t stream)
{
    int capturing = 0;
    bool answered = ask_own(own.is_capturing, stream, (uint64_t)&capturing);
    return own.is_capturing && (capturing || !answered);
}

/* Freeing nothing has the runtime give this thread a context, unless it has one. */
void ensure_context(void)
{
    static _Thread_local unsigned long long made_after;
    if (UNLIKELY(made_after != all_resets) && own.free &&
        call_relaxed(-1, own.free, (Word[MAX_WORDS]){0}) == 0)
        made_after = all_resets;
}

PyObject *call_relaxed_function(PyObject *module, PyObject *args)
{
    int device;
    uint64_t function, w[MAX_WORDS] = {0};
    if (!PyArg_ParseTuple(args, "iK|KKKKKKKK:call_relaxed", &device, &function, w, w + 1, w + 2,
                          w + 3, w + 4, w + 5, w + 6, w + 7))
        return NULL;
    return PyLong_FromLong(call_relaxed(device, function, w));
}
