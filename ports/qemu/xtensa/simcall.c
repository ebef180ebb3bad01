// Start-up and files on QEMU's "sim" board, where the instruction simcall reaches the host.
#include "semihost.h"

#include <string.h>

enum {
    SIM_EXIT = 1,
    SIM_READ = 3,
    SIM_WRITE = 4,
    SIM_OPEN = 5,
    SIM_SEEK = 19,
    STANDARD_OUTPUT = 1
};

int main(int argc, char **argv);
void run_main(void);

static int simcall(int call, intptr_t first, intptr_t second, intptr_t third) {
    register intptr_t a2 __asm__("a2") = call;
    register intptr_t a3 __asm__("a3") = first;
    register intptr_t a4 __asm__("a4") = second;
    register intptr_t a5 __asm__("a5") = third;
    __asm__ volatile("simcall" : "+r"(a2), "+r"(a3) : "r"(a4), "r"(a5) : "memory");
    return a2;
}

int sys_semihost_open(const char *path, int mode) {
    return simcall(SIM_OPEN, (intptr_t)path, mode, 0);
}

int sys_semihost_seek(int file, uintptr_t offset) {
    return simcall(SIM_SEEK, file, (intptr_t)offset, 0) < 0 ? -1 : 0;
}

uintptr_t sys_semihost_read(int file, void *bytes, size_t size) {
    int count = simcall(SIM_READ, file, (intptr_t)bytes, (intptr_t)size);
    return count < 0 ? size : size - (size_t)count;
}

void sys_semihost_write0(const char *text) {
    simcall(SIM_WRITE, STANDARD_OUTPUT, (intptr_t)text, (intptr_t)strlen(text));
}

void run_main(void) {
    static char large[] = "large";
    simcall(SIM_EXIT, main(1, (char *[]){large, NULL}), 0, 0);
}

__asm__(".section .reset, \"ax\"\n"
        ".global _start\n"
        "_start:\n"
        "    j 1f\n"
        ".literal_position\n"
        "1:  movi a1, __stack\n"
        "    call0 run_main\n");
