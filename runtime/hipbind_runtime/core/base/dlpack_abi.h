/* The layouts that version 1 of the DLPack specification fixes. */
#pragma once

#include <stdint.h>

#define DL_MAJOR_VERSION 1
#define DL_CAPSULE "dltensor"
#define DL_VERSIONED_CAPSULE "dltensor_versioned"
#define DL_EXCHANGE_CAPSULE "dlpack_exchange_api"

enum {
    DL_CPU = 1, DL_CUDA = 2, DL_CUDA_HOST = 3, DL_ROCM = 10, DL_ROCM_HOST = 11, DL_CUDA_MANAGED = 13
};

enum { DL_READ_ONLY = 1, DL_IS_COPIED = 2 };

/* The kind of element for each type code; 3 is an opaque handle. */
static const char DL_KINDS[] = {'i', 'u', 'f', '?', 'B', 'c', 'b',
                                '0', '1', '2', '3', '4', '5', '6', '7'};

typedef struct {
    uint32_t major, minor;
} DLVersion;

typedef struct {
    void *data;
    int32_t device_type, device_id;
    int32_t ndim;
    uint8_t code, bits;
    uint16_t lanes;
    int64_t *shape, *strides; /* strides count elements; NULL means C's order */
    uint64_t byte_offset;
} DLTensor;

typedef struct {
    DLTensor tensor;
    void *context;
    void (*deleter)(void *self);
} DLManagedTensor;

typedef struct {
    DLVersion version;
    void *context;
    void (*deleter)(void *self);
    uint64_t flags;
    DLTensor tensor;
} DLVersionedTensor;

/* The start of a type's `__dlpack_c_exchange_api__`. Nothing in it synchronises. */
typedef struct DLPackExchangeAPI {
    DLVersion version;
    const struct DLPackExchangeAPI *previous;
    void *allocate;
    int (*export_owned)(void *object, DLVersionedTensor **tensor);
    void *import_owned;
    int (*export_borrowed)(void *object, DLTensor *tensor); /* may be NULL */
} DLPackExchangeAPI;
