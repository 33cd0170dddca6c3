#!/usr/bin/env bash
# Usage: replay.sh NAME
# Gives one target its seeds, the inputs that once broke it, and mangled copies of both.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

TARGET=$1

test_every_property_holds() {
    local count=100
    [[ $TARGET == @(orders|replies|save) ]] && count=10000
    run 0 "$SOURCE_DIR/tests/fuzz/seeds.sh" "$TARGET" seeds
    "$BUILD_DIR/tests/fuzz/fuzz-$TARGET" "-mangle=${RANDOM_COUNT:-$count}" seeds/* >"$OUT" 2>"$ERR" ||
        fail "$(tail -n 100 "$ERR")"
    matches "$OUT" '^[1-9][0-9]* accepted, [1-9][0-9]* refused$'
}

run_cases "${@:2}"
