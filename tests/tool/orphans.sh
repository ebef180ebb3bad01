#!/bin/sh
# When the tool is ended, so is the build or the game that it was waiting for.
set -eu
# shellcheck source=tests/tool/scratch.sh
. "$TREE/tests/tool/scratch.sh"
[ "$(uname)" = Linux ] || exit 77

mkdir -p bin game/build/.flywheel/run
touch game/CMakeLists.txt
cat >bin/sleeper <<'END'
#!/bin/sh
echo $$ >"$PID_FILE"
exec sleep 60
END
chmod +x bin/sleeper

soon() {
    for _ in $(seq 300); do
        "$@" && return
        sleep 0.1
    done
    return 1
}

has_ended() { ! grep -qs '^State:.*[RSD] (' "/proc/$1/status"; }

# leaves_nothing SIGNAL ARGUMENT...
leaves_nothing() {
    signal=$1
    shift
    rm -f pid
    PID_FILE=$PWD/pid PATH=$PWD/bin:$PATH "$FLYWHEEL" "$@" >log 2>&1 &
    soon test -s pid || fail "flywheel $1 started nothing: $(cat log)"
    kill -s "$signal" $!
    wait $! || true
    soon has_ended "$(cat pid)" || {
        kill "$(cat pid)"
        fail "flywheel $1 left a program running"
    }
}

ln -s sleeper bin/cmake
leaves_nothing TERM export game --to linux -o out

ln -sf /bin/true bin/cmake
printf 'game\ngame\n%s\n' "$PWD/bin/sleeper" >game/build/.flywheel/run/flywheel-game.txt
leaves_nothing KILL run game
