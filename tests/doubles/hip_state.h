/* What the two halves of the HIP runtime's test double share. */
#pragma once

#include "abi.h"

#include <pthread.h>

extern pthread_mutex_t state_lock;
void finish_all_streams(void);
int would_spoil_capture(void);
