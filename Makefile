# A thin front for the CMake presets. Each target installs the packages that it needs.
GAME ?= haunt
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
NEED := scripts/need

# $(call build,PRESET,FOLDER[,TARGET])
build = { [ -f $(2)/build.ninja ] || cmake --preset $(1) $(CMAKE_FLAGS); } && \
        cmake --build $(2) $(if $(3),--target $(3))

.PHONY: all run test lint coverage test-targets bench replay web docs package clean

all:
	@$(NEED) build
	@$(call build,default,build)

run:
	@$(NEED) build
	@$(call build,default,build,$(GAME))
	@scripts/play $(GAME) $(ARGS)

test:
	@$(NEED) build test
	@$(call build,sanitize,build/sanitize)
	@ctest --test-dir build/sanitize -j $(JOBS) --output-on-failure --no-tests=error

lint:
	@$(NEED) build test lint node
	@$(call build,strict-gcc,build/strict-gcc)
	@$(call build,strict-clang,build/strict-clang)
	@scripts/lint

# The desktop tests limit the size of files, which would cut the counters' own files short.
coverage:
	@$(NEED) build test coverage
	@$(call build,coverage,build/coverage)
	@find build/coverage -name '*.gcda' -delete
	@ctest --test-dir build/coverage -j $(JOBS) --output-on-failure --exclude-regex ^desktop_
	@gcovr build/coverage --filter src/ --fail-under-line 90

test-targets: all
	@$(NEED) test rv32 arm xtensa wasm browser mingw package docs node
	@scripts/test-targets

bench: all
	@$(NEED) bench rv32 arm node
	@bench/run

replay: all
	@scripts/replay "$(TARGET)" "$(GAME)" "$(FILE)"

web: all
	@$(NEED) wasm
	@ports/web/build $(GAME)

docs:
	@$(NEED) docs
	@rm -rf build/docs && doxygen scripts/reference/Doxyfile
	@echo "The API reference starts at build/docs/index.html"

package: all docs
	@$(NEED) package
	@scripts/package

clean:
	rm -rf build
