# shellcheck shell=bash
# What the benchmarks of drawing share. Source it from the top of the tree, with their arguments:
#
#     [--profile] [SCENE...]
#
# With --profile, each scene's figures are followed by its dearest functions. Sampling adds to the counts.
# shellcheck source=bench/common/rv32.sh
. bench/common/rv32.sh

profiling=false
if [ "${1:-}" = --profile ]; then
    profiling=true
    shift
fi
chosen=$*

# by_function IMAGE: sums a run's samples, passes its figures on, and sends its remarks to standard error.
by_function() {
    awk '
        function flush(    name, sorter) {
            sorter = "sort -rn | head -n 30"
            for (name in spent) printf "%10d  %s\n", spent[name] / 1000, name | sorter
            close(sorter)
            split("", spent)
            at = 0
        }
        FILENAME != "-" { if ($2 ~ /[tTwW]/) { start[++count] = $1 ""; names[count] = $3 }; next }
        $1 == "#" { print | "cat >&2"; next }
        $1 != "@" { if (at) flush(); print; fflush(); next }
        { while (at < count && start[at + 1] <= $3 "") at++; spent[names[at]] += $4 }
        END { if (at) flush() }
    ' <(riscv64-unknown-elf-nm -n "$1") -
}

# measure IMAGE SAMPLE_PERIOD SOURCE...: builds and runs. The period is in hundreds of instructions.
measure() {
    local image=$1 flags=("-DSCENES=\"$chosen\"")
    if $profiling; then flags+=("-DPROFILE=$2"); fi
    rv32_build "$image" "${flags[@]}" bench/render/meter.c "${@:3}"
    rv32_run "$image" | tee "$image.out" | by_function "$image"
    [ -s "$image.out" ] || { echo "there is no scene named $chosen" >&2 && return 1; }
}
