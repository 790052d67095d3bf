/* Preloaded into the sweep. Notes where host code touches pages that it should not. */
#define _GNU_SOURCE
#include <signal.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MOST_TRIPS = 64 };

/* A closed page in this range opens when it is touched, and the program goes on. */
uintptr_t tripwire_start, tripwire_end;
uintptr_t tripwire_trips[MOST_TRIPS];
_Atomic int tripwire_count;

static uintptr_t *fatal_address;

static void on_fault(int number, siginfo_t *fault, void *context) {
    uintptr_t address = (uintptr_t)fault->si_addr, page = getpagesize();
    if (tripwire_start <= address && address < tripwire_end && tripwire_count < MOST_TRIPS) {
        tripwire_trips[tripwire_count++] = address;
        mprotect((void *)(address / page * page), page, PROT_READ | PROT_WRITE);
        return;
    }
    *fatal_address = address;
    signal(number, SIG_DFL);
    raise(number);
}

/* `place` is shared with the parent process, which reads it when this one has died. */
void tripwire_arm(uintptr_t *place) {
    fatal_address = place;
    struct sigaction action = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO};
    sigaction(SIGSEGV, &action, NULL);
}
