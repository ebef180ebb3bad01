# shellcheck shell=bash
# Builds and runs a benchmark on RV32IMC. Source it from the top of the tree.

# rv32_build OUTPUT ARGUMENT...: compiles at -O2 with LTO; a later -O flag wins.
# RV32_CRT0=minimal leaves out exit() and the start-up code's fault report, which links printf.
rv32_build() {
    mkdir -p "$(dirname "$1")"
    riscv64-unknown-elf-gcc -std=c11 -march=rv32imc -misa-spec=2.2 -mabi=ilp32 -O2 -flto \
        --specs=picolibc.specs --picolibc-buildtype=release --oslib=semihost --crt0="${RV32_CRT0:-semihost}" \
        -Wl,--defsym=__flash=0x80000000,--defsym=__flash_size=0x200000 \
        -Wl,--defsym=__ram=0x80200000,--defsym=__ram_size=0x60000,--defsym=__stack_size=0x4000 \
        -Iinclude -Isrc -Ibench -o "$@"
}

# rv32_run IMAGE
rv32_run() {
    qemu-system-riscv32 -M virt -cpu rv32,a=false,f=false,d=false -bios none -display none \
        -monitor none -serial none -chardev stdio,id=s -semihosting-config enable=on,chardev=s \
        -icount shift=0 -kernel "$1" </dev/null
}
