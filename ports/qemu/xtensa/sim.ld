/* QEMU loads the sim board's ROM, at whose start the processor begins, and its RAM. picolibc's own
   script has no place for literals, which must come before the code that loads them. */
ENTRY(_start)

SECTIONS {
    . = 0x50000000;
    .text : { KEEP(*(.reset)) *(.literal .text .literal.* .text.*) }
    .rodata : { *(.rodata .rodata.*) }
    . = 0x60000000;
    .data : { *(.data .data.*) }
    .bss : { *(.bss .bss.* COMMON) }
    __heap_start = .;
    __stack = ALIGN(16) + 0x4000;
}
