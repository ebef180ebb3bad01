// As much of picolibc's semihosting as main.c uses, which picolibc lacks for Xtensa.
#ifndef FLY_PORTS_QEMU_XTENSA_SEMIHOST_H
#define FLY_PORTS_QEMU_XTENSA_SEMIHOST_H

#include <stddef.h>
#include <stdint.h>

#define SH_OPEN_R_B 0

int sys_semihost_open(const char *path, int mode);
int sys_semihost_seek(int file, uintptr_t offset);               // 0, or -1
uintptr_t sys_semihost_read(int file, void *bytes, size_t size); // how many were not read
void sys_semihost_write0(const char *text);

#endif
