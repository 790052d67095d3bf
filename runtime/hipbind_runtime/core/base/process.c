/* The times when HIP must not be called: at exit, after a fork, and inside a host callback. What is
   let go of in a callback is released by a thread of hipbind's own, the janitor. */
#include "base/base.h"

#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <unistd.h>

#define PATIENCE_MILLISECONDS 5000

typedef struct Chore {
    struct Chore *next;
    PyObject *object;
    bool is_called; /* before it is released */
} Chore;

unsigned process_generation;
static atomic_bool exiting;
static atomic_int foreign_threads; /* that hold the GIL, or are waiting for it */
static _Thread_local int callback_depth;
static _Thread_local Chore *own_chores; /* of the callback that is running */
static Chore *_Atomic chores;
static atomic_bool has_janitor;
static sem_t bell;

bool is_exiting(void) { return exiting; }

bool in_callback(void) { return callback_depth > 0; }

/* Takes the GIL, unless Python is exiting, when that would end or hang the thread. */
static bool enter_python(PyGILState_STATE *state)
{
    foreign_threads++;
    if (exiting) {
        foreign_threads--;
        return false;
    }
    *state = PyGILState_Ensure();
    return true;
}

static void leave_python(PyGILState_STATE state)
{
    PyGILState_Release(state);
    foreign_threads--;
}

static void *janitor(void *unused)
{
    for (PyGILState_STATE state; sem_wait(&bell) == 0 && enter_python(&state); leave_python(state))
        for (Chore *chore = atomic_exchange(&chores, NULL), *next; chore; chore = next) {
            if (chore->is_called && call_for_effect(chore->object, NULL) < 0)
                PyErr_WriteUnraisable(chore->object);
            Py_DECREF(chore->object);
            next = chore->next;
            free(chore);
        }
    return NULL;
}

/* Needs no GIL. */
static void hand_over(Chore *chore)
{
    chore->next = chores;
    while (!atomic_compare_exchange_weak(&chores, &chore->next, chore))
        continue;
    if (!exiting && !atomic_exchange(&has_janitor, true)) {
        sigset_t all, before;
        sigfillset(&all);
        pthread_sigmask(SIG_SETMASK, &all, &before);
        pthread_t thread;
        has_janitor = pthread_create(&thread, NULL, janitor, NULL) == 0 && !pthread_detach(thread);
        pthread_sigmask(SIG_SETMASK, &before, NULL);
    }
    sem_post(&bell);
}

static void add_chore(PyObject *object, bool is_called)
{
    Chore *chore = malloc(sizeof *chore);
    if (!chore)
        return; /* so it stays */
    *chore = (Chore){own_chores, object, is_called};
    if (in_callback())
        own_chores = chore;
    else
        hand_over(chore);
}

/* Takes the reference. Any thread may call this, with or without the GIL. */
void release_later(PyObject *object) { add_chore(object, false); }

void defer(PyObject *function) { add_chore(Py_NewRef(function), true); }

bool callback_enter(PyGILState_STATE *state)
{
    bool entered = enter_python(state);
    callback_depth += entered;
    return entered;
}

/* Gives up the GIL. */
void callback_leave(PyGILState_STATE state)
{
    leave_python(state);
    if (--callback_depth)
        return;
    for (Chore *chore; (chore = own_chores);) {
        own_chores = chore->next;
        hand_over(chore);
    }
}

/* Other threads lower the count. It gives up on one that is stuck. */
void wait_until_at_most(atomic_int *count, int most)
{
    for (int waited = 0; *count > most && waited < PATIENCE_MILLISECONDS; waited++) {
        Py_BEGIN_ALLOW_THREADS
        usleep(1000);
        Py_END_ALLOW_THREADS
    }
}

static PyObject *on_exit_begun(PyObject *self, PyObject *unused)
{
    exiting = true;
    wait_until_at_most(&foreign_threads, 0);
    return Py_NewRef(Py_None);
}

static void on_fork_in_child(void)
{
    process_generation++;
    foreign_threads = callback_depth;
    has_janitor = false;
    sem_init(&bell, 0, 0);
}

int process_init(void)
{
    static PyMethodDef on_exit = {"on_exit_begun", on_exit_begun, METH_NOARGS, NULL};
    if (sem_init(&bell, 0, 0) != 0 || pthread_atfork(NULL, NULL, on_fork_in_child) != 0)
        return FAIL(PyExc_MemoryError, "cannot register a fork handler");
    OWNED PyObject *result = call_in("atexit", "register", "(N)", PyCFunction_New(&on_exit, NULL));
    return result ? 0 : -1;
}
