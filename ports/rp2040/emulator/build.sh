# shellcheck shell=bash
# Builds programs for the emulator. Source it from the top of the tree, after `make`.

# Installs the compiler and the emulator if they are missing.
rp2040_prepare() {
    scripts/need arm node
    [ -d node_modules/rp2040js ] || npm ci --no-audit --no-fund >&2
}

# rp2040_build IMAGE.bin ARGUMENT...: the engine and the port with the given sources, which define
# emulator_main.
rp2040_build() {
    local image=$1
    shift
    mkdir -p "$(dirname "$image")"
    scripts/cross-build cortex-m0 flywheel_board
    arm-none-eabi-gcc -std=c11 -mcpu=cortex-m0plus -mthumb -Os -g -DFLY_LINK_BY_USE=1 -Wl,--gc-sections \
        -Wall -Wextra -Wconversion -Wshadow --specs=picolibc.specs --picolibc-buildtype=release \
        -Wl,--defsym=__flash=0x10000000,--defsym=__flash_size=0x800000 \
        -Wl,--defsym=__ram=0x20000000,--defsym=__ram_size=0x42000,--defsym=__stack_size=0x2000 \
        -Iinclude -Isrc -Iports -Iports/board/include -o "${image%.bin}.elf" "$@" \
        ports/rp2040/{hardware,i2c,spi,start,emulator/runtime}.c \
        build/cortex-m0/{ports/board/libflywheel_board,src/libflywheel}.a
    arm-none-eabi-objcopy -O binary "${image%.bin}.elf" "$image"
}

# rp2040_build_game GAME: makes build/rp2040/GAME.bin from examples/GAME, with the pack that the
# desktop build makes for it.
rp2040_build_game() {
    local game=$1 packed=build/examples/$1/$1_assets assets=()
    cmake --build build --target "$game" >&2
    if [ -d "$packed" ]; then assets=(-I"$packed" "$packed/assets.c"); fi
    rp2040_build "build/rp2040/$game.bin" ports/rp2040/emulator/player.c "examples/$game"/*.c \
        "${assets[@]}"
}
