# shellcheck shell=bash
# Source it from the top of the tree.

# build_page NAME: writes the page of a game in browser_games.cmake to build/web/NAME.
build_page() {
    scripts/cross-build wasm flywheel_web
    cmake -S . -B build/wasm -DCMAKE_PROJECT_INCLUDE="$PWD/tests/targets/browser_games.cmake" >/dev/null
    scripts/cross-build wasm "$1"
    mkdir -p build/web
    cp -R "build/wasm/web/$1" build/web/
}

# build_headless PROGRAM SOURCE [FLAG...]
build_headless() {
    cc -Iinclude "${@:2}" -o "$1" \
        build/{ports/headless/libflywheel_headless,ports/desktop/libflywheel_desktop,src/libflywheel}.a
}
