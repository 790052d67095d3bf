/* What the parts of the HIP runtime's test double share. */
#pragma once

#include "abi.h"

#include <pthread.h>

enum { DEVICE_COUNT = 2, PINNED = -1 };
#define DEVICE_MEMORY ((size_t)6 << 30)

struct allocation {
    struct allocation *next;
    char *start; /* NULL if the address is in no allocation */
    char *bytes; /* where the double keeps the contents */
    size_t size;
    int device;
    int allocator; /* the device that was current, which for pinned memory is not `device` */
    int shared; /* with another process, so `bytes` is a mapping */
};

extern pthread_mutex_t state_lock;

/* hip_devices.c */
int current_device(void);
hipError_t failure(hipError_t error);

/* hip_memory.c */
struct allocation allocation_holding(const void *pointer);
void share_bytes(const void *start, char *bytes);
size_t memory_in_use(void);

/* hip_streams.c */
void finish_device(int device);
void finish_blocking_streams(void);
int would_spoil_capture(void);
int spoil_captures(void);
void call_on_another_thread(void *call);
void graph_append(hipGraph_t graph, host_function run, const void *arguments, size_t size);

struct call {
    host_function function;
    void *argument;
};
