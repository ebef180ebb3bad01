// Whether a game's RAM and flash fit the board, and what could be lower.
#include <string.h>

#include "fit/fit.h"

#define KB 1024ULL

enum {
    STACK_KB = 8,             // that both ports give a game
    ESP32_BOOT_KB = 64,       // the bootloader, the table of partitions, and NVS
    ESP32_PARTITION_KB = 1024 // for the program, in ESP-IDF's default table
};

static bool is_within(allowance memory) {
    return memory.used <= memory.room;
}

static uint64_t smaller(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

// The statics lie in the chip's largest stretch of RAM, and no block can span two.
static uint64_t largest_block(const flyi_chip *chip, uint64_t statics) {
    uint64_t beside = chip->stretch_kb * KB - smaller(statics, chip->stretch_kb * KB);
    return beside > chip->spare_block_kb * KB ? beside : chip->spare_block_kb * KB;
}

bool judge_memory(trial *run) {
    const flyi_chip *chip = run->preset.chip;
    const flyi_fit_outcome *outcome = &run->outcome;
    uint64_t statics = run->image.static_bytes;
    uint64_t boot_kb = chip->family == FLYI_ESP32_FAMILY ? ESP32_BOOT_KB : 0;
    uint64_t flash_kb = smaller(run->preset.flash_kb - boot_kb, chip->mapped_kb);
    run->ram = (allowance){statics + outcome->heap_bytes + outcome->stack_bytes, chip->ram_kb * KB};
    run->statics = (allowance){statics, chip->stretch_kb * KB};
    run->block = (allowance){outcome->largest_block, largest_block(chip, statics)};
    run->stack = (allowance){outcome->stack_bytes, STACK_KB * KB};
    run->flash = (allowance){run->image.flash_bytes, (flash_kb - chip->sdk_flash_kb) * KB};
    return run->ran && is_within(run->ram) && is_within(run->statics) && is_within(run->block) &&
           is_within(run->stack) && is_within(run->flash);
}

const char *grouped(region *memory, uint64_t number) {
    char *text = (char *)region_alloc(memory, 28, 1) + 27;
    for (int digits = 0; number || !digits; digits++, number /= 10) {
        if (digits && digits % 3 == 0) {
            *--text = ',';
        }
        *--text = (char)('0' + number % 10);
    }
    return text;
}

static void print_row(const trial *run, FILE *out, const char *name, allowance memory) {
    fprintf(out, "  %-22s %12s", name, grouped(run->memory, memory.used));
    if (memory.room) {
        fprintf(out, " %16s %4.0f%%", grouped(run->memory, memory.room),
                100.0 * (double)memory.used / (double)memory.room);
    }
    if (memory.room && !is_within(memory)) {
        fprintf(out, "  TOO BIG by %s", grouped(run->memory, memory.used - memory.room));
    }
    fputc('\n', out);
}

// The largest variable or constant is nearly always the one to blame.
static void print_largest(const trial *run, FILE *out, const char *kinds, const char *place_name) {
    const symbol *largest = NULL;
    for (size_t i = 0; i < run->image.symbol_count; i++) {
        const symbol *each = &run->image.symbols[i];
        if (strchr(kinds, each->kind) && (!largest || each->size > largest->size)) {
            largest = each;
        }
    }
    if (largest && largest->size >= 4 * KB) {
        fprintf(out, "  The largest thing in %s is %s, of %s bytes.\n", place_name, largest->name,
                grouped(run->memory, largest->size));
    }
}

void print_memory(const trial *run, FILE *out) {
    const board_image *image = &run->image;
    fprintf(out, "\n%-24s %12s %16s\n", "Memory, in bytes", "counted", "room, estimated");
    print_row(run, out, run->ran ? "RAM" : "RAM, at least", run->ram);
    if (run->outcome.heap_bytes) {
        print_row(run, out, "  engine and drivers", (allowance){run->outcome.heap_bytes, 0});
        print_row(run, out, "    their largest block", run->block);
    }
    print_row(run, out, "  statics", run->statics);
    if (run->ran) {
        print_row(run, out, "  stack", run->stack);
    }
    print_row(run, out, "Flash", run->flash);
    print_row(run, out, "  assets", (allowance){image->asset_bytes, 0});
    print_row(run, out, "  code and tables",
              (allowance){image->flash_bytes - image->asset_bytes, 0});
    if (!is_within(run->ram) || !is_within(run->statics) || !is_within(run->block)) {
        print_largest(run, out, "bdgs", "the statics");
    }
    if (!is_within(run->block)) {
        fputs(
            "  That block holds the game's and its scenes' states, and all that .capacity sets.\n",
            out);
    }
    if (!is_within(run->flash)) {
        print_largest(run, out, "rtd", "flash");
    } else if (run->preset.chip->family == FLYI_ESP32_FAMILY &&
               run->flash.used > (ESP32_PARTITION_KB - run->preset.chip->sdk_flash_kb) * KB) {
        fputs("  With ESP-IDF that is over 1 MB, so it needs a partition table of its own.\n", out);
    }
}

void print_capacities(const trial *run, FILE *out) {
    const flyi_fit_outcome *outcome = &run->outcome;
    if (outcome->pools_saving) {
        fprintf(out, "\n%-36s %9s %9s\n", "Capacities that could be lower", "most used", "saves");
    }
    for (const flyi_fit_pool *pool = outcome->pools; pool < outcome->pools + outcome->pool_count;
         pool++) {
        if (pool->saving && outcome->pools_saving) {
            const char *line =
                region_format(run->memory, ".%s = %lu,", pool->name, (unsigned long)pool->enough);
            fprintf(out, "  %-34s %9s %9s\n", line, grouped(run->memory, pool->most),
                    grouped(run->memory, pool->saving));
        } else if (pool->refused) {
            warning(at_file(NULL), "capacity.%s ran out %s times in this play; raise it",
                    pool->name, grouped(run->memory, pool->refused));
        }
    }
    if (outcome->pools_saving) {
        fprintf(out,
                "  Together they save %s bytes, if this play reached the game's busiest moment.\n",
                grouped(run->memory, outcome->pools_saving));
    }
}
