// The smallest program there is, to see what a harness adds to time and memory. It is entered without the C library's
// start-up, whose look at the processor takes a virtual machine longer than all that is to be measured.

#include <unistd.h>

extern "C" [[noreturn]] void onlyExit() {
    ::_exit(0);
}
