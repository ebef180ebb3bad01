// RV32IMC on QEMU's virt board, run with -icount shift=0: an instruction takes a nanosecond.
#include "machine.h"

#define TIME 0x0200BFF8U // these count at 10 MHz, in 64 bits
#define ALARM 0x02004000U
#define INSTRUCTIONS_A_COUNT 100

enum { TIMER_ENABLED = 1 << 7, INTERRUPTS_ENABLED = 1 << 3 };

static uint64_t alarm;

static void set_alarm(void) {
    alarm += FLYI_SAMPLE_PERIOD / INSTRUCTIONS_A_COUNT + 3; // 53: a prime beats with few loops
    if ((uint32_t)alarm < FLYI_SAMPLE_PERIOD) {             // it may have carried
        FLYI_REGISTER(ALARM + 4) = (uint32_t)(alarm >> 32);
    }
    FLYI_REGISTER(ALARM) = (uint32_t)alarm;
}

__attribute__((interrupt, aligned(4))) static void on_trap(void) {
    int32_t cause;
    uint32_t address;
    __asm__ volatile("csrr %0, mcause\n csrr %1, mepc" : "=r"(cause), "=r"(address));
    if (cause >= 0) {
        flyi_on_fault(address);
    }
    set_alarm();
    flyi_on_sample(address);
}

void flyi_machine_start(void) {
    alarm = FLYI_REGISTER(TIME);
    FLYI_REGISTER(ALARM + 4) = 0;
    set_alarm();
    __asm__ volatile("csrw mtvec, %0\n csrs mie, %1\n csrs mstatus, %2"
                     :
                     : "r"(on_trap), "r"(TIMER_ENABLED), "r"(INTERRUPTS_ENABLED));
}

uint32_t flyi_machine_instructions(void) {
    uint32_t count;
    __asm__ volatile("csrr %0, minstret" : "=r"(count) : : "memory");
    return count;
}
