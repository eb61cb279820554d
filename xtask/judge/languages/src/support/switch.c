// Chooses the mutant to run, before any of the solution does. It is a file of its own so that these
// headers' names cannot clash with the solution's.
#include <stdlib.h>

int puzzle_judge_edit;

#ifndef _WIN32
#include <fcntl.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

// A solution may have its own `read`, `write` or `open`, so their rarer twins are called here.
static void reply(char status) {
    char line[] = {status, '\n'};
    struct iovec part = {line, sizeof line};
    if (writev(1, &part, 1) < 0) _exit(0);
}

// Forks for each request, which costs a fraction of starting the program again. It returns only in
// the child, with the number of the mutant that was asked for.
static int serve(void) {
    char request[4096] = {0};
    struct iovec part = {request, sizeof request - 1};
    for (reply('0'); readv(0, &part, 1) > 0;) {
        int status = 1;
        pid_t child = fork();
        if (child == 0) {
            dup2(openat(AT_FDCWD, "input.txt", O_RDONLY), 0);
            dup2(openat(AT_FDCWD, "judge-stdout", O_WRONLY), 1);
            return atoi(request);
        }
        if (child > 0) waitpid(child, &status, 0);
        reply(status == 0 ? '0' : '1');
    }
    _exit(0);
}
#else
static int serve(void) { exit(1); }
#endif

__attribute__((constructor(101))) static void choose_edit(void) {
    const char *number = getenv("PUZZLE_JUDGE_EDIT");
    puzzle_judge_edit = number ? atoi(number) : serve();
}
