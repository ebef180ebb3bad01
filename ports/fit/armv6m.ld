/* The board's largest memory serves as flash, but the processor starts from a table at 0. */
__flash = 0x21000000;
__ram = 0x20000000;
PHDRS { vectors PT_LOAD; }
SECTIONS { .vectors 0 : { KEEP(*(.vectors)) } :vectors }
INCLUDE memory.ld
