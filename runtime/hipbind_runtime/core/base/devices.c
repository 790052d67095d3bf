/* The GPUs of this process: which one a stream is on, which have been given work, and whose memory
   another has been given. With one GPU none of that is asked or noted. */
#include "base/base.h"

#define MAX_DEVICES 1024
#define LAST_DEFAULT_STREAM 2

static struct {
    unsigned long long resets;
    bool in_use;
    bool used_by_others; /* another GPU has been given its memory */
} devices[MAX_DEVICES];

#define DEVICE_AT(id) devices[(unsigned)(id) % MAX_DEVICES]

unsigned long long all_resets = 1;
bool has_one_device;
static int device_count, devices_in_use;

/* The first question starts the runtime, so it is put off until a call is about to do that. */
HOT bool has_several_devices(void)
{
    if (UNLIKELY(!device_count) && own.any_capture && !in_callback()) {
        if (!ask_own(own.get_device_count, (uint64_t)&device_count, 0) || device_count < 1)
            device_count = 1;
        device_count = device_count < MAX_DEVICES ? device_count : MAX_DEVICES;
        has_one_device = device_count == 1;
    }
    return device_count > 1;
}

int current_device(void)
{
    int device = NO_DEVICE;
    return ask_own(own.get_device, (uint64_t)&device, 0) ? device : NO_DEVICE;
}

/* A negative number says that it is on none yet. */
int remembered_device(const Handle *handle, int otherwise)
{
    PyObject *facts = handle->primary->facts;
    PyObject *device = facts ? PyDict_GetItemWithError(facts, names.device) : NULL;
    return device ? (int)PyLong_AsLong(device) : otherwise;
}

/* A default stream is on whichever is current. CUDA must not be asked during a capture. */
int device_of_stream(PyObject *stream, uint64_t address)
{
    if (address <= LAST_DEFAULT_STREAM)
        return NO_DEVICE;
    int device = as_handle(stream) ? remembered_device((Handle *)stream, NO_DEVICE) : NO_DEVICE;
    if (device != NO_DEVICE || may_be_capturing(address))
        return device;
    return ask_own(own.get_stream_device, address, (uint64_t)&device) ? device : NO_DEVICE;
}

/* `worker` is given work on memory of `owner`. */
void note_use(int worker, int owner)
{
    if (worker < 0)
        return;
    devices_in_use += !DEVICE_AT(worker).in_use;
    DEVICE_AT(worker).in_use = true;
    if (owner >= 0 && owner != worker)
        DEVICE_AT(owner).used_by_others = true;
}

bool is_used_by_others(int device) { return DEVICE_AT(device).used_by_others; }

bool others_are_in_use(int device) { return devices_in_use > DEVICE_AT(device).in_use; }

/* Only those in use: waiting for another would give this process a context there. */
void await_other_devices(int device)
{
    for (int other = 0; other < device_count; other++)
        if (other != device && devices[other].in_use)
            await_device(other);
}

unsigned long long resets_of(int device) { return DEVICE_AT(device).resets; }

PyObject *note_reset(PyObject *module, PyObject *device)
{
    unsigned long id = PyLong_AsUnsignedLong(device);
    if (PyErr_Occurred())
        return NULL;
    devices_in_use -= DEVICE_AT(id).in_use;
    DEVICE_AT(id).in_use = DEVICE_AT(id).used_by_others = false;
    DEVICE_AT(id).resets++;
    all_resets++;
    return Py_NewRef(Py_None);
}
