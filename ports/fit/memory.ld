/* The machine has 16 MB for flash and 4 MB of RAM, whose top lies above the stack for the meter.
   The regions are said to be larger, so that a game that is too big links, and its size is told. */
__flash_size = 0x40000000;
__ram_size = 0x40000000;
__stack = __ram + 0x380000;
__stack_size = 0x40000;
INCLUDE picolibc.ld
