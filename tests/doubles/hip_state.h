/* What the parts of the HIP runtime's test double share. */
#pragma once

#include "abi.h"

#include <pthread.h>

enum { DEVICE_COUNT = 2, PINNED = -1 };
#define DEVICE_MEMORY ((size_t)6 << 30)

extern pthread_mutex_t state_lock;

/* hip_devices.c */
int current_device(void);
hipError_t failure(hipError_t error);

/* hip_streams.c */
void finish_device(int device);
void finish_blocking_streams(void);
int would_spoil_capture(void);
