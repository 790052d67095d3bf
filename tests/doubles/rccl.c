/* A test double of RCCL. It sums float32 between processes, through a file that the id names.
 * As in RCCL, work waits for the end of a group, or for a poll where it does not block. */
#define _GNU_SOURCE
#include "abi.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#ifdef ROCM_HEADERS
#include <rccl/rccl.h>
#else
typedef enum { ncclSuccess, ncclInvalidArgument = 4, ncclInProgress = 7 } ncclResult_t;
typedef int ncclDataType_t, ncclRedOp_t;
typedef struct ncclComm *ncclComm_t;
typedef struct { char internal[128]; } ncclUniqueId;
typedef struct { size_t size; unsigned magic, version; int blocking; } ncclConfig_t;
#endif

ncclResult_t ncclGroupStart(void), ncclGroupEnd(void); /* the header leaves out the `void` */

enum { MOST = 64 };
struct meeting { _Atomic int arrived; float parts[MOST][MOST]; };
struct ncclComm { int size, rank, blocks, meetings; struct meeting *meeting; };
static struct work { const float *from; float *to; size_t count; ncclComm_t comm; } queue[MOST];
static int queued, depth;
static const char *message = "";
int double_communicators;

static void meet(ncclComm_t comm) {
    comm->meeting->arrived++;
    for (comm->meetings++; comm->meeting->arrived < comm->meetings * comm->size;) usleep(100);
}

static void run(void) {
    for (struct work *work = queue; work < queue + queued; work++) {
        ncclComm_t comm = work->comm;
        memcpy(comm->meeting->parts[comm->rank], work->from, work->count * sizeof(float));
        meet(comm);
        memset(work->to, 0, work->count * sizeof(float));
        for (int rank = 0; rank < comm->size; rank++)
            for (size_t at = 0; at < work->count; at++)
                work->to[at] += comm->meeting->parts[rank][at];
        meet(comm);
    }
    queued = 0;
}

static ncclResult_t start(void) {
    if (depth || !queued) return ncclSuccess;
    if (!queue[0].comm->blocks) return ncclInProgress;
    run();
    return ncclSuccess;
}

ncclResult_t ncclGetUniqueId(ncclUniqueId *id) {
    /* The name is at the end, behind null bytes, so all of the id must travel. */
    memset(id, 0, sizeof *id);
    int file = mkstemp(strcpy(id->internal + 100, "/tmp/meeting-XXXXXX"));
    int failed = ftruncate(file, sizeof(struct meeting)) || close(file);
    return failed ? ncclInvalidArgument : ncclSuccess;
}

ncclResult_t ncclCommInitRankConfig(ncclComm_t *comm, int size, ncclUniqueId id, int rank,
                                    ncclConfig_t *config) {
    if (config && config->magic != 0xcafebeef) return ncclInvalidArgument;
    int file = open(id.internal + 100, O_RDWR);
    message = file < 0 ? "no rank has that id" : "";
    if (file < 0) return ncclInvalidArgument;
    void *shared = mmap(NULL, sizeof(struct meeting), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    close(file);
    *comm = malloc(sizeof **comm);
    **comm = (struct ncclComm){size, rank, !config || config->blocking, 0, shared};
    if (getenv("DOUBLE_RANKS_MEET")) meet(*comm);
    if (rank == 0) unlink(id.internal + 100);
    double_communicators++;
    return ncclSuccess;
}

ncclResult_t ncclCommInitRank(ncclComm_t *comm, int size, ncclUniqueId id, int rank) {
    return ncclCommInitRankConfig(comm, size, id, rank, NULL);
}

ncclResult_t ncclCommInitAll(ncclComm_t *comms, int size, const int *devices) {
    ncclUniqueId id;
    ncclGetUniqueId(&id);
    for (int rank = size - 1; rank >= 0; rank--) ncclCommInitRank(comms + rank, size, id, rank);
    return ncclSuccess;
}

ncclResult_t ncclCommDestroy(ncclComm_t comm) {
    double_communicators--;
    free(comm);
    return ncclSuccess;
}

ncclResult_t ncclCommGetAsyncError(ncclComm_t comm, ncclResult_t *state) {
    run();
    return *state = ncclSuccess;
}

ncclResult_t ncclAllReduce(const void *from, void *to, size_t count, ncclDataType_t type,
                           ncclRedOp_t op, ncclComm_t comm, hipStream_t stream) {
    queue[queued++] = (struct work){from, to, count, comm};
    return start();
}

ncclResult_t ncclGroupStart(void) {
    depth++;
    return ncclSuccess;
}

ncclResult_t ncclGroupEnd(void) {
    depth--;
    return start();
}

const char *ncclGetLastError(ncclComm_t comm) { return message; }

/* These do nothing, for tests of the checks before them. */
#define PARTS(name, ...) \
    ncclResult_t name(const void *from, void *to, size_t count, ncclDataType_t type, __VA_ARGS__, \
                      hipStream_t stream) { return ncclSuccess; }
PARTS(ncclAllGather, ncclComm_t comm)
PARTS(ncclAllToAll, ncclComm_t comm)
PARTS(ncclGather, int root, ncclComm_t comm)
PARTS(ncclScatter, int root, ncclComm_t comm)
PARTS(ncclReduceScatter, ncclRedOp_t op, ncclComm_t comm)

ncclResult_t ncclAllToAllv(const void *from, const size_t counts[], const size_t places[], void *to,
                           const size_t to_counts[], const size_t to_places[], ncclDataType_t type,
                           ncclComm_t comm, hipStream_t stream) {
    return ncclSuccess;
}

ncclResult_t ncclCommSplit(ncclComm_t comm, int color, int key, ncclComm_t *part,
                           ncclConfig_t *config) {
    *part = NULL;
    return ncclSuccess;
}
