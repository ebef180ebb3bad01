# shellcheck shell=bash
# Builds and runs a benchmark on RV32IMC. Source it from the top of the tree.

# rv32_build OUTPUT ARGUMENT...: compiles the given sources, and links them with the engine as boards
# get it. RV32_CRT0=minimal leaves out exit() and the start-up code's fault report, which links printf.
rv32_build() {
    mkdir -p "$(dirname "$1")"
    scripts/cross-build rv32 flywheel_board
    riscv64-unknown-elf-gcc -std=c11 -march=rv32imc -misa-spec=2.2 -mabi=ilp32 \
        -Os -ffunction-sections -fdata-sections -DFLY_LINK_BY_USE=1 -Wl,--gc-sections \
        --specs=picolibc.specs --picolibc-buildtype=release --oslib=semihost --crt0="${RV32_CRT0:-semihost}" \
        -Wl,--defsym=__flash=0x80000000,--defsym=__flash_size=0x200000 \
        -Wl,--defsym=__ram=0x80200000,--defsym=__ram_size=0x200000,--defsym=__stack_size=0x8000 \
        -Iinclude -Isrc -Ibench -Iports/board/include -o "$@" \
        build/rv32/{ports/board/libflywheel_board,src/libflywheel}.a
}

# rv32_run IMAGE
rv32_run() {
    qemu-system-riscv32 -M virt -cpu rv32,a=false,f=false,d=false -bios none -display none \
        -monitor none -serial none -chardev stdio,id=s -semihosting-config enable=on,chardev=s \
        -icount shift=0 -kernel "$1" </dev/null
}
