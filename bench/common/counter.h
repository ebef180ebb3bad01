// Counts retired instructions on RV32 under QEMU's -icount, where the count is exact.
#ifndef BENCH_COMMON_COUNTER_H
#define BENCH_COMMON_COUNTER_H

#include <stdint.h>

// Only differences mean anything. Elsewhere than on RISC-V it stays at zero.
static inline uint32_t bench_instructions(void) {
    uint32_t count = 0;
#ifdef __riscv
    __asm__ volatile("csrr %0, minstret" : "=r"(count) : : "memory");
#endif
    return count;
}

#endif
