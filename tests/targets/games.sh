# shellcheck shell=bash
# What the tests of whole games share. Source it from the top of the tree.

# The names of the examples that are games.
games() {
    grep -l FLY_GAME examples/*/*.c | cut -d / -f 2 | sort -u
}

# record GAME FILE: records a game's play-through, or random play if it has none, and prints stats.
record() {
    local script=tests/games/$1.script input=(--random-input 1 --ticks 600)
    if [ -f "$script" ]; then
        input=(--input "$script" --ticks "$(sed -n 's/^# ticks //p' "$script")")
    fi
    "build/bin/$1" --headless "${input[@]}" --record "$2" --stats
}

# The ticks and both hashes, from output that ends in a line of stats.
hashes() {
    tail -n 1 | grep -oE '"(ticks|state_hash|frame_hash)":[^,]+' | paste -sd ' ' -
}
