/* Calls a routine of the reference BLAS or LAPACK, and survives its faults and its complaints. */
#include <setjmp.h>
#include <signal.h>
#include <stddef.h>

#define FIVE(a, i) a[i], a[i + 1], a[i + 2], a[i + 3], a[i + 4]
#define TEN(a, i) FIVE(a, i), FIVE(a, i + 5)

enum { DONE, FAULTED, REJECTED };

static sigjmp_buf escape;
void *fault_address;

/* The reference's own would end the process. */
void xerbla_(const char *routine, const int *argument) { siglongjmp(escape, REJECTED); }

static void on_fault(int number, siginfo_t *fault, void *context) {
    fault_address = fault->si_addr;
    siglongjmp(escape, number == SIGSEGV ? FAULTED : REJECTED); /* some divide by a zero size */
}

/* There are 40 words, and those to spare are 1: the hidden length of each letter. */
int call_fortran(void (*routine)(void *, ...), void **words) {
    struct sigaction ours = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO}, theirs[2];
    sigaction(SIGSEGV, &ours, &theirs[0]);
    sigaction(SIGFPE, &ours, &theirs[1]);
    int outcome = sigsetjmp(escape, 1);
    if (outcome == DONE) routine(TEN(words, 0), TEN(words, 10), TEN(words, 20), TEN(words, 30));
    sigaction(SIGSEGV, &theirs[0], NULL);
    sigaction(SIGFPE, &theirs[1], NULL);
    return outcome;
}
