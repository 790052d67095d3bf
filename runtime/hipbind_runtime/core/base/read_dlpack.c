/* Reading an array by DLPack. A capsule is held, not consumed, so its maker frees the tensor. */
#include "base/base.h"
#include "base/dlpack_abi.h"

int space_of_device(int device_type)
{
    switch (device_type) {
    case DL_CPU:
        return HOST;
    case DL_CUDA:
    case DL_ROCM:
        return DEVICE;
    case DL_CUDA_HOST:
    case DL_ROCM_HOST:
    case DL_CUDA_MANAGED:
        return ANY_SPACE;
    }
    return FAIL(PyExc_ValueError, "the array is on DLPack device type %d, which HIP cannot reach",
                device_type);
}

/* Gives NULL for a table that this core cannot use. */
const DLPackExchangeAPI *find_exchange_api(PyObject *capsule)
{
    if (!PyCapsule_IsValid(capsule, DL_EXCHANGE_CAPSULE))
        return NULL;
    const DLPackExchangeAPI *api = PyCapsule_GetPointer(capsule, DL_EXCHANGE_CAPSULE);
    while (api && api->version.major != DL_MAJOR_VERSION)
        api = api->previous;
    return api;
}

static int read_tensor(const DLTensor *tensor, Reading *reading)
{
    View *view = &reading->view;
    int space = space_of_device(tensor->device_type);
    if (space < 0)
        return -1;
    int64_t bits = (int64_t)tensor->bits * tensor->lanes;
    if (bits == 0 || bits % 8)
        return FAIL(PyExc_TypeError, "the array's elements are not whole bytes");
    view->address = (uint64_t)tensor->data + tensor->byte_offset;
    view->space = space;
    view->device = tensor->device_id;
    view->itemsize = bits / 8;
    view->element = tensor->lanes == 1 && tensor->code < sizeof DL_KINDS
                        ? element_of_kind(DL_KINDS[tensor->code], view->itemsize)
                        : EL_UNKNOWN;
    return read_axes(reading, tensor->ndim, tensor->shape, tensor->strides, view->itemsize);
}

static int read_versioned(const DLVersionedTensor *managed, Reading *reading)
{
    if (managed->version.major != DL_MAJOR_VERSION)
        return FAIL(PyExc_ValueError, "DLPack version %u is not supported", managed->version.major);
    /* What is written to a copy would be lost. */
    reading->view.readonly |= (managed->flags & (DL_READ_ONLY | DL_IS_COPIED)) != 0;
    return read_tensor(&managed->tensor, reading);
}

static void release_exchanged(PyObject *capsule)
{
    DLVersionedTensor *managed = PyCapsule_GetPointer(capsule, DL_VERSIONED_CAPSULE);
    PRESERVE_ERROR;
    if (managed->deleter)
        managed->deleter(managed);
}

static int exchange_failed(void)
{
    return PyErr_Occurred() ? -1 : FAIL(PyExc_ValueError, "the array could not be exported");
}

static int read_capsule(PyObject *object, const Reader *reader, Reading *reading)
{
    if (reader->exchange_api) {
        DLVersionedTensor *managed = NULL;
        if (reader->exchange_api->export_owned(object, &managed) != 0 || !managed)
            return exchange_failed();
        reading->keep = PyCapsule_New(managed, DL_VERSIONED_CAPSULE, release_exchanged);
    } else {
        reading->keep = PyObject_CallFunctionObjArgs(reader->exporter, object, NULL);
    }
    PyObject *capsule = reading->keep;
    if (!capsule)
        return -1;
    if (PyCapsule_IsValid(capsule, DL_VERSIONED_CAPSULE))
        return read_versioned(PyCapsule_GetPointer(capsule, DL_VERSIONED_CAPSULE), reading);
    if (PyCapsule_IsValid(capsule, DL_CAPSULE))
        return read_tensor(PyCapsule_GetPointer(capsule, DL_CAPSULE), reading);
    return WRONG_TYPE(capsule, "an unused DLPack capsule from __dlpack__()");
}

/* Takes the reference to `answer`. */
static int refuse_if(PyObject *answer, const char *problem)
{
    OWNED PyObject *held = answer;
    int truth = answer == Py_False ? 0 : answer ? PyObject_IsTrue(answer) : -1;
    return truth > 0 ? FAIL(PyExc_ValueError, "the tensor %s", problem) : truth;
}

/* With grad mode off, as in a Function's forward, torch records no operation either. */
static PyObject *needs_autograd(PyObject *tensor, const Reader *reader)
{
    PyObject *answer = PyObject_GetAttr(tensor, names.requires_grad);
    if (LIKELY(answer != Py_True) || !reader->grad_is_on)
        return answer;
    Py_DECREF(answer);
    return PyObject_CallNoArgs(reader->grad_is_on);
}

/* The exchange API exports a tensor's memory even where that is not its value. */
static int check_lazy_view(PyObject *tensor, const Reader *reader, Element element)
{
    if (is_convertible(element) && element < EL_FLOAT16)
        return 0;
    if (refuse_if(needs_autograd(tensor, reader),
                  "requires grad, which this call would bypass; pass tensor.detach()") < 0 ||
        refuse_if(PyObject_CallMethodObjArgs(tensor, names.is_neg, NULL),
                  "is a lazily negated view; pass tensor.resolve_neg()") < 0)
        return -1;
    if (element != EL_UNKNOWN && !is_complex(element))
        return 0;
    return refuse_if(PyObject_CallMethodObjArgs(tensor, names.is_conj, NULL),
                     "is a lazily conjugated view; pass tensor.resolve_conj()");
}

/* torch exports a pinned tensor as plain host memory. */
NOINLINE static int widen_if_pinned(PyObject *tensor, View *view)
{
    if (!has_attribute(tensor, names.is_pinned))
        return 0;
    OWNED PyObject *answer = PyObject_CallMethodObjArgs(tensor, names.is_pinned, NULL);
    if (answer == Py_True)
        view->space = ANY_SPACE;
    return answer ? 0 : -1;
}

int read_dlpack(PyObject *object, const Reader *reader, Reading *reading)
{
    const DLPackExchangeAPI *api = reader->exchange_api;
    DLTensor tensor;
    /* A borrowed tensor holds nothing and has no read-only flag, which only torch never needs. */
    bool borrows = api && api->export_borrowed && reader->lazy_views && reading->borrows;
    if (borrows && api->export_borrowed(object, &tensor) != 0)
        return exchange_failed();
    int status = borrows ? read_tensor(&tensor, reading) : read_capsule(object, reader, reading);
    if (status < 0 || !reader->lazy_views)
        return status;
    if (reading->view.space == HOST && widen_if_pinned(object, &reading->view) < 0)
        return -1;
    return check_lazy_view(object, reader, reading->view.element);
}
