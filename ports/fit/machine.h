// What differs between the emulated processors.
#ifndef PORTS_FIT_MACHINE_H
#define PORTS_FIT_MACHINE_H

#include <stdint.h>

// About so many instructions lie between two samples.
#define FLYI_SAMPLE_PERIOD 5000

// Starts counting and sampling, and catches faults.
void flyi_machine_start(void);

// The instructions that have run. It wraps.
uint32_t flyi_machine_instructions(void);

// The machine calls these from its interrupts, with the address that was running.
void flyi_on_sample(uint32_t address);
_Noreturn void flyi_on_fault(uint32_t address);

// NOLINTNEXTLINE(performance-no-int-to-ptr): a register
#define FLYI_REGISTER(address) (*(volatile uint32_t *)(address))

#endif
