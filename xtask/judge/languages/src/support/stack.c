// Linked with --wrap=main where Linux gives the main thread too small a stack: runs the solution's
// main in a thread with a stack of STACK_MIB. A C++ compiler takes this file for C++.
#include <pthread.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

int __real_main(int count, char **arguments);

static int argument_count;

static void *run(void *arguments) { exit(__real_main(argument_count, (char **)arguments)); }

int __wrap_main(int count, char **arguments) {
    pthread_attr_t attributes;
    pthread_t thread;
    argument_count = count;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, (size_t)STACK_MIB << 20);
    if (pthread_create(&thread, &attributes, run, arguments) != 0) run(arguments);
    return pthread_join(thread, NULL);
}

#ifdef __cplusplus
}
#endif
