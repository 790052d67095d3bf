/* A test double of the HIP runtime: streams, events and graphs.
 *
 * Work on a default stream runs at once. Work on any other waits until something synchronises, so a
 * missing wait, or memory that is reused too early, gives a wrong answer every time. */
#define _GNU_SOURCE
#include "hip_state.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { LAST_DEFAULT_STREAM = 2, NON_BLOCKING = 1 };

struct work {
    struct work *next;
    host_function run;
    size_t size;
    _Alignas(16) char arguments[];
};

struct queue {
    struct work *first, *last;
};

struct graph {
    struct queue work, destructors;
    struct graph *original;
    _Atomic int references;
};

/* The record stays, so that the list needs no lock. The handle is freed, as HIP frees its own. */
struct stream {
    struct stream *next;
    void *_Atomic handle;
    struct queue work;
    struct graph *capture;
    unsigned flags;
    int invalidated, device;
};

struct event {
    _Atomic int pending;
    hipStream_t last_stream;
    struct stream *stream; /* the same one's record */
    struct timespec passed;
};

pthread_mutex_t state_lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_mutex_t running_lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
static struct stream *_Atomic streams; /* only ever grows, so it can be walked without a lock */
static _Atomic long waits;
static _Atomic int captures;
static _Thread_local hipStreamCaptureMode capture_mode;

hipError_t hipGraphDestroy(hipGraph_t graph);

long double_waits(void) { return waits; }
int double_capture_mode(void) { return capture_mode; }
int would_spoil_capture(void) { return captures && capture_mode != hipStreamCaptureModeRelaxed; }

static int spoil_captures(void) {
    for (struct stream *each = streams; each; each = each->next)
        each->invalidated = each->capture != NULL;
    return captures;
}

/* HIP would read freed memory. */
static struct stream *live(void *handle) {
    if ((uintptr_t)handle <= LAST_DEFAULT_STREAM) return NULL;
    for (struct stream *each = streams; each; each = each->next)
        if (each->handle == handle) return each;
    fputs("the HIP test double was made to read a destroyed stream\n", stderr);
    abort();
}

static void push(struct queue *queue, host_function run, const void *arguments, size_t size) {
    struct work *added = malloc(sizeof *added + size);
    *added = (struct work){NULL, run, size};
    memcpy(added->arguments, arguments, size);
    pthread_mutex_lock(&state_lock);
    *(queue->first ? &queue->last->next : &queue->first) = added;
    queue->last = added;
    pthread_mutex_unlock(&state_lock);
}

static void drain(struct queue *queue, int run) {
    pthread_mutex_lock(&state_lock);
    struct work *work = queue->first;
    queue->first = NULL;
    pthread_mutex_unlock(&state_lock);
    while (work) {
        struct work *next = work->next;
        if (run) work->run(work->arguments);
        free(work);
        work = next;
    }
}

void double_enqueue(hipStream_t handle, host_function run, const void *arguments, size_t size) {
    struct stream *stream = live(handle);
    if (stream)
        push(stream->capture ? &stream->capture->work : &stream->work, run, arguments, size);
    else
        run((void *)arguments);
}

static void finish(struct stream *stream) {
    pthread_mutex_lock(&running_lock);
    drain(&stream->work, 1);
    pthread_mutex_unlock(&running_lock);
}

void double_finish(hipStream_t stream) {
    waits++;
    if (live(stream)) finish(live(stream));
}

void finish_device(int device) {
    waits++;
    for (struct stream *each = streams; each; each = each->next)
        if (each->device == device) finish(each);
}

void finish_blocking_streams(void) {
    for (struct stream *each = streams; each; each = each->next)
        if (each->device == current_device() && !(each->flags & NON_BLOCKING)) finish(each);
}

hipError_t hipDeviceSynchronize(void) {
    if (spoil_captures()) return failure(hipErrorStreamCaptureUnsupported);
    finish_device(current_device());
    return hipSuccess;
}

hipError_t hipStreamCreateWithFlags(hipStream_t *handle, unsigned flags) {
    struct stream *stream = calloc(1, sizeof *stream);
    stream->flags = flags;
    stream->device = current_device();
    *handle = stream->handle = malloc(1);
    pthread_mutex_lock(&state_lock);
    stream->next = streams;
    streams = stream;
    pthread_mutex_unlock(&state_lock);
    return hipSuccess;
}

hipError_t hipStreamCreate(hipStream_t *stream) { return hipStreamCreateWithFlags(stream, 0); }

hipError_t hipStreamGetFlags(hipStream_t stream, unsigned *flags) {
    *flags = live(stream) ? live(stream)->flags : 0;
    return hipSuccess;
}

hipError_t hipStreamGetDevice(hipStream_t stream, int *device) {
    *device = live(stream) ? live(stream)->device : current_device();
    return hipSuccess;
}

hipError_t hipStreamSynchronize(hipStream_t stream) {
    double_finish(stream);
    return hipSuccess;
}

hipError_t hipStreamDestroy(hipStream_t stream) {
    if (!live(stream)) return failure(hipErrorInvalidValue);
    double_finish(stream);
    captures -= live(stream)->capture != NULL;
    live(stream)->capture = NULL;
    live(stream)->handle = NULL;
    free(stream);
    return hipSuccess;
}

hipError_t hipStreamQuery(hipStream_t stream) {
    return live(stream) && live(stream)->work.first ? hipErrorNotReady : hipSuccess;
}

struct call {
    host_function function;
    void *argument;
};

static void *make_call(void *arguments) {
    struct call *call = arguments;
    call->function(call->argument);
    return NULL;
}

static void call_on_another_thread(void *call) {
    pthread_t thread;
    pthread_create(&thread, NULL, make_call, call);
    pthread_join(thread, NULL);
}

hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function, void *argument) {
    struct call call = {function, argument};
    double_enqueue(stream, call_on_another_thread, &call, sizeof call);
    return hipSuccess;
}

hipError_t hipEventCreate(hipEvent_t *event) {
    *event = calloc(1, sizeof(struct event));
    return hipSuccess;
}

hipError_t hipEventCreateWithFlags(hipEvent_t *event, unsigned flags) {
    return hipEventCreate(event);
}

static void pass_event(void *arguments) {
    struct event *event = *(struct event **)arguments;
    clock_gettime(CLOCK_MONOTONIC, &event->passed);
    event->pending--;
}

hipError_t hipEventRecord(hipEvent_t handle, hipStream_t stream) {
    struct event *event = (struct event *)handle;
    event->pending++;
    event->stream = live(event->last_stream = stream);
    double_enqueue(stream, pass_event, &event, sizeof event);
    return hipSuccess;
}

static void finish_stream(void *stream) {
    if (*(struct stream **)stream) finish(*(struct stream **)stream);
}

hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags) {
    double_enqueue(stream, finish_stream, &((struct event *)event)->stream, sizeof stream);
    return hipSuccess;
}

/* It reads the event's last stream, even a destroyed one. On ROCm 6.2 and 6.3 it also invalidates
   that stream's capture, in relaxed mode too. */
hipError_t hipEventQuery(hipEvent_t handle) {
    struct event *event = (struct event *)handle;
    if (live(event->last_stream) && event->stream->capture) {
        event->stream->invalidated = 1;
        return failure(hipErrorCapturedEvent);
    }
    if (would_spoil_capture()) return failure(hipErrorStreamCaptureUnsupported);
    return event->pending ? hipErrorNotReady : hipSuccess;
}

hipError_t hipEventSynchronize(hipEvent_t event) { return hipDeviceSynchronize(); }

hipError_t hipEventElapsedTime(float *milliseconds, hipEvent_t start, hipEvent_t stop) {
    struct timespec from = ((struct event *)start)->passed, to = ((struct event *)stop)->passed;
    *milliseconds = (to.tv_sec - from.tv_sec) * 1e3 + (to.tv_nsec - from.tv_nsec) / 1e6;
    return hipSuccess;
}

/* It waits for nothing, so one that is still queued stays. */
hipError_t hipEventDestroy(hipEvent_t event) {
    if (!((struct event *)event)->pending) free(event);
    return hipSuccess;
}

hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode *mode) {
    hipStreamCaptureMode previous = capture_mode;
    capture_mode = *mode;
    *mode = previous;
    return hipSuccess;
}

hipError_t hipGraphCreate(hipGraph_t *handle, unsigned flags) {
    struct graph *graph = calloc(1, sizeof *graph);
    graph->references = 1;
    *handle = (hipGraph_t)graph;
    return hipSuccess;
}

hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode) {
    if (!live(stream)) return failure(hipErrorStreamCaptureUnsupported);
    captures++;
    return hipGraphCreate((hipGraph_t *)&live(stream)->capture, 0);
}

hipError_t hipStreamBeginCaptureToGraph(hipStream_t stream, hipGraph_t graph,
                                        const hipGraphNode_t *after, const hipGraphEdgeData *edges,
                                        size_t count, hipStreamCaptureMode mode) {
    captures++;
    live(stream)->capture = (struct graph *)graph;
    return hipSuccess;
}

hipError_t hipStreamEndCapture(hipStream_t handle, hipGraph_t *graph) {
    struct stream *stream = live(handle);
    *graph = (hipGraph_t)stream->capture;
    stream->capture = NULL;
    captures--;
    if (!stream->invalidated) return hipSuccess;
    stream->invalidated = 0;
    hipGraphDestroy(*graph);
    *graph = NULL;
    return failure(hipErrorStreamCaptureInvalidated);
}

hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus *status) {
    int active = live(stream) && live(stream)->capture;
    *status = active ? hipStreamCaptureStatusActive : hipStreamCaptureStatusNone;
    return hipSuccess;
}

hipError_t hipStreamGetCaptureInfo_v2(hipStream_t stream, hipStreamCaptureStatus *status,
                                      unsigned long long *id, hipGraph_t *graph,
                                      const hipGraphNode_t **dependencies, size_t *count) {
    if (id) *id = 0;
    if (graph) *graph = live(stream) ? (hipGraph_t)live(stream)->capture : NULL;
    return hipStreamIsCapturing(stream, status);
}

hipError_t hipUserObjectCreate(hipUserObject_t *object, void *argument, hipHostFn_t destroy,
                               unsigned references, unsigned flags) {
    struct call *call = malloc(sizeof *call);
    *call = (struct call){destroy, argument};
    *object = (hipUserObject_t)call;
    return hipSuccess;
}

/* Only moving an object's one reference is supported. */
hipError_t hipGraphRetainUserObject(hipGraph_t graph, hipUserObject_t object, unsigned count,
                                    unsigned flags) {
    if (count != 1 || flags != 1) return failure(hipErrorInvalidValue);
    struct queue *destructors = &((struct graph *)graph)->destructors;
    push(destructors, call_on_another_thread, object, sizeof(struct call));
    free(object);
    return hipSuccess;
}

/* The executable gets the graph's work, and not its user objects. */
hipError_t hipGraphExecUpdate(hipGraphExec_t executable, hipGraph_t graph, hipGraphNode_t *node,
                              hipGraphExecUpdateResult *result) {
    struct queue *work = &((struct graph *)executable)->work;
    *work = (struct queue){0};
    for (struct work *each = ((struct graph *)graph)->work.first; each; each = each->next)
        push(work, each->run, each->arguments, each->size);
    return hipSuccess;
}

/* A clone or an executable has a handle of its own, and shares the work and the user objects. */
static void *share(hipGraph_t handle) {
    struct graph *original = (struct graph *)handle, *copy = calloc(1, sizeof *copy);
    *copy = (struct graph){.work = original->work, .original = original, .references = 1};
    original->references++;
    return copy;
}

hipError_t hipGraphClone(hipGraph_t *clone, hipGraph_t graph) {
    *clone = share(graph);
    return hipSuccess;
}

hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *executable, hipGraph_t graph,
                                        unsigned long long flags) {
    *executable = share(graph);
    return hipSuccess;
}

hipError_t hipGraphInstantiate(hipGraphExec_t *executable, hipGraph_t graph, hipGraphNode_t *node,
                               char *log, size_t size) {
    return hipGraphInstantiateWithFlags(executable, graph, 0);
}

static void end_launch(void *executable) { hipGraphDestroy(*(hipGraph_t *)executable); }

/* A launch holds the executable, and so its user objects. Destroying one waits for nothing. */
hipError_t hipGraphLaunch(hipGraphExec_t executable, hipStream_t stream) {
    ((struct graph *)executable)->references++;
    for (struct work *each = ((struct graph *)executable)->work.first; each; each = each->next)
        double_enqueue(stream, each->run, each->arguments, each->size);
    double_enqueue(stream, end_launch, &executable, sizeof executable);
    return hipSuccess;
}

hipError_t hipGraphDestroy(hipGraph_t handle) {
    struct graph *graph = (struct graph *)handle;
    if (--graph->references) return hipSuccess;
    drain(&graph->destructors, 1);
    if (graph->original)
        hipGraphDestroy((hipGraph_t)graph->original);
    else
        drain(&graph->work, 0);
    free(graph);
    return hipSuccess;
}

hipError_t hipGraphExecDestroy(hipGraphExec_t executable) {
    return hipGraphDestroy((hipGraph_t)executable);
}
