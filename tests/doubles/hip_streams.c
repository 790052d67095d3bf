/* A test double of the HIP runtime: streams, events and graphs.
 *
 * Work on the null stream runs at once. Work on any other waits until something synchronises, so a
 * missing wait, or memory that is reused too early, gives a wrong answer every time. */
#include "hip_state.h"

#include <stdlib.h>
#include <string.h>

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
    _Atomic int references;
};

struct stream {
    struct stream *next;
    struct queue work;
    struct graph *capture;
};

struct event {
    _Atomic int pending;
};

struct call {
    host_function function;
    void *argument;
};

pthread_mutex_t state_lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_mutex_t running_lock = PTHREAD_MUTEX_INITIALIZER;
static struct stream *_Atomic streams; /* only ever grows, so it can be walked without a lock */
static _Atomic long waits;
static _Atomic int captures;
static _Thread_local hipStreamCaptureMode capture_mode;

long double_waits(void) { return waits; }
int would_spoil_capture(void) { return captures && capture_mode != hipStreamCaptureModeRelaxed; }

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
    struct stream *stream = (struct stream *)handle;
    if (stream)
        push(stream->capture ? &stream->capture->work : &stream->work, run, arguments, size);
    else
        run((void *)arguments);
}

void double_finish(hipStream_t stream) {
    waits++;
    if (!stream) return;
    pthread_mutex_lock(&running_lock);
    drain(&((struct stream *)stream)->work, 1);
    pthread_mutex_unlock(&running_lock);
}

void finish_all_streams(void) {
    waits++;
    for (struct stream *each = streams; each; each = each->next) double_finish((hipStream_t)each);
}

hipError_t hipDeviceSynchronize(void) {
    if (captures) return hipErrorStreamCaptureUnsupported;
    finish_all_streams();
    return hipSuccess;
}

hipError_t hipStreamCreate(hipStream_t *handle) {
    struct stream *stream = calloc(1, sizeof *stream);
    pthread_mutex_lock(&state_lock);
    stream->next = streams;
    streams = stream;
    pthread_mutex_unlock(&state_lock);
    *handle = (hipStream_t)stream;
    return hipSuccess;
}

hipError_t hipStreamCreateWithFlags(hipStream_t *stream, unsigned flags) {
    return hipStreamCreate(stream);
}

hipError_t hipStreamSynchronize(hipStream_t stream) {
    double_finish(stream);
    return hipSuccess;
}

hipError_t hipStreamDestroy(hipStream_t stream) { return hipStreamSynchronize(stream); }

hipError_t hipStreamQuery(hipStream_t stream) {
    return stream && ((struct stream *)stream)->work.first ? hipErrorNotReady : hipSuccess;
}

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

static void pass_event(void *event) { (*(struct event **)event)->pending--; }

hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream) {
    ((struct event *)event)->pending++;
    double_enqueue(stream, pass_event, &event, sizeof event);
    return hipSuccess;
}

hipError_t hipEventQuery(hipEvent_t event) {
    if (would_spoil_capture()) return hipErrorStreamCaptureUnsupported;
    return ((struct event *)event)->pending ? hipErrorNotReady : hipSuccess;
}

hipError_t hipEventSynchronize(hipEvent_t event) { return hipDeviceSynchronize(); }

hipError_t hipEventDestroy(hipEvent_t event) {
    finish_all_streams();
    free(event);
    return hipSuccess;
}

hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode *mode) {
    hipStreamCaptureMode previous = capture_mode;
    capture_mode = *mode;
    *mode = previous;
    return hipSuccess;
}

hipError_t hipStreamBeginCapture(hipStream_t handle, hipStreamCaptureMode mode) {
    struct stream *stream = (struct stream *)handle;
    if (!stream) return hipErrorStreamCaptureUnsupported;
    stream->capture = calloc(1, sizeof(struct graph));
    stream->capture->references = 1;
    captures++;
    return hipSuccess;
}

hipError_t hipStreamEndCapture(hipStream_t handle, hipGraph_t *graph) {
    struct stream *stream = (struct stream *)handle;
    *graph = (hipGraph_t)stream->capture;
    stream->capture = NULL;
    captures--;
    return hipSuccess;
}

hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus *status) {
    int active = stream && ((struct stream *)stream)->capture;
    *status = active ? hipStreamCaptureStatusActive : hipStreamCaptureStatusNone;
    return hipSuccess;
}

hipError_t hipStreamGetCaptureInfo_v2(hipStream_t stream, hipStreamCaptureStatus *status,
                                      unsigned long long *id, hipGraph_t *graph,
                                      const hipGraphNode_t **dependencies, size_t *count) {
    if (graph) *graph = stream ? (hipGraph_t)((struct stream *)stream)->capture : NULL;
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
    if (count != 1 || flags != 1) return hipErrorInvalidValue;
    struct queue *destructors = &((struct graph *)graph)->destructors;
    push(destructors, call_on_another_thread, object, sizeof(struct call));
    free(object);
    return hipSuccess;
}

hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *executable, hipGraph_t graph,
                                        unsigned long long flags) {
    ((struct graph *)graph)->references++;
    *executable = (hipGraphExec_t)graph;
    return hipSuccess;
}

hipError_t hipGraphLaunch(hipGraphExec_t executable, hipStream_t stream) {
    for (struct work *each = ((struct graph *)executable)->work.first; each; each = each->next)
        double_enqueue(stream, each->run, each->arguments, each->size);
    return hipSuccess;
}

hipError_t hipGraphDestroy(hipGraph_t handle) {
    struct graph *graph = (struct graph *)handle;
    if (--graph->references) return hipSuccess;
    finish_all_streams();
    drain(&graph->destructors, 1);
    drain(&graph->work, 0);
    free(graph);
    return hipSuccess;
}

hipError_t hipGraphExecDestroy(hipGraphExec_t executable) {
    return hipGraphDestroy((hipGraph_t)executable);
}
