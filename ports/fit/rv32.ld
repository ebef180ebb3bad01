__flash = 0x80000000;
__ram = 0x81000000;
INCLUDE memory.ld
