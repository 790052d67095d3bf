/* Calls a routine of the reference BLAS or LAPACK, and survives its complaints. */
#include <setjmp.h>
#include <signal.h>
#include <stddef.h>

#define FIVE(a, i) a[i], a[i + 1], a[i + 2], a[i + 3], a[i + 4]
#define TEN(a, i) FIVE(a, i), FIVE(a, i + 5)

static sigjmp_buf escape;

/* The reference's own would end the process. */
void xerbla_(const char *routine, const int *argument) { siglongjmp(escape, 1); }

static void on_division_by_a_zero_size(int number) { siglongjmp(escape, 1); }

/* Whether it took them. There are 40 words, and those to spare are 1: the length of each letter. */
int call_fortran(void (*routine)(void *, ...), void **words) {
    struct sigaction ours = {.sa_handler = on_division_by_a_zero_size}, theirs;
    sigaction(SIGFPE, &ours, &theirs);
    int is_rejected = sigsetjmp(escape, 1);
    if (!is_rejected) routine(TEN(words, 0), TEN(words, 10), TEN(words, 20), TEN(words, 30));
    sigaction(SIGFPE, &theirs, NULL);
    return !is_rejected;
}
