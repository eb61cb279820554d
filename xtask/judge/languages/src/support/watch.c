// Built along with a solution that stores the number of each line before it runs it. A timer writes
// that number to judge-seen, as watch.py does. A C++ compiler takes this file for C++.
#include <stdio.h>

volatile int puzzle_judge_line;

#define SAMPLE_MILLISECONDS 4

static FILE *out;

static void sample(int unused) {
    (void)unused;
    char text[16], *start = text + sizeof text;
    *--start = '\n';
    for (int line = puzzle_judge_line; line > 0; line /= 10) *--start = (char)('0' + line % 10);
    *--start = ' ';
    *--start = 'L';
    fwrite(start, 1, (size_t)(text + sizeof text - start), out);
}

#ifdef _WIN32
#include <windows.h>

static DWORD WINAPI keep_sampling(void *unused) {
    for (;; sample(0)) Sleep(SAMPLE_MILLISECONDS);
}

static void start_timer(void) { CreateThread(NULL, 0, keep_sampling, NULL, 0, NULL); }
#else
#include <signal.h>
#include <sys/time.h>

static void start_timer(void) {
    struct itimerval timer = {{0, SAMPLE_MILLISECONDS * 1000}, {0, SAMPLE_MILLISECONDS * 1000}};
    signal(SIGPROF, sample);
    setitimer(ITIMER_PROF, &timer, NULL);
}
#endif

// The stream has no buffer and no other user, so the handler of a signal can write to it.
__attribute__((constructor)) static void start(void) {
    out = fopen("judge-seen", "wb");
    setvbuf(out, NULL, _IONBF, 0);
    start_timer();
}
