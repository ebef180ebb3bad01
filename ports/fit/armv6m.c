// ARMv6-M code on QEMU's mps2-an385 board, run with -icount shift=3: an instruction takes 8 ns.
#include "machine.h"

#define TIMER_CONTROL 0x40000000U // both timers count down at 25 MHz
#define TIMER_VALUE 0x40000004U
#define TIMER_RELOAD 0x40000008U
#define TICK_CONTROL 0xE000E010U
#define TICK_RELOAD 0xE000E014U
#define CONFIGURATION 0xE000ED14U
#define INSTRUCTIONS_A_COUNT 5

enum { TICK_AND_INTERRUPT = 7, TRAP_UNALIGNED = 1 << 3 };

extern char stack_top[] __asm__("__stack");
void start(void) __asm__("_start");

// The address that was running is the seventh word that the processor has pushed.
#define PASS_ADDRESS_TO(function)                                                                  \
    __asm__ volatile("ldr r0, [sp, #24]\n ldr r1, =" #function "\n bx r1\n .ltorg")

__attribute__((naked)) static void on_tick(void) {
    PASS_ADDRESS_TO(flyi_on_sample);
}

__attribute__((naked)) static void on_fault(void) {
    PASS_ADDRESS_TO(flyi_on_fault);
}

__attribute__((section(".vectors"), used)) static const struct {
    char *stack;
    void (*handlers[15])(void);
} vectors = {stack_top, {[0] = start, [2] = on_fault, [14] = on_tick}};

void flyi_machine_start(void) {
    // This board's Cortex-M3 would forgive the unaligned accesses on which an M0 faults.
    FLYI_REGISTER(CONFIGURATION) |= TRAP_UNALIGNED;
    FLYI_REGISTER(TIMER_RELOAD) = UINT32_MAX;
    FLYI_REGISTER(TIMER_CONTROL) = 1;
    // A period of 1,009: a prime beats with few loops.
    FLYI_REGISTER(TICK_RELOAD) = FLYI_SAMPLE_PERIOD / INSTRUCTIONS_A_COUNT + 8;
    FLYI_REGISTER(TICK_CONTROL) = TICK_AND_INTERRUPT;
}

uint32_t flyi_machine_instructions(void) {
    return (0U - FLYI_REGISTER(TIMER_VALUE)) * INSTRUCTIONS_A_COUNT;
}
