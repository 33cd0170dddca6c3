#!/usr/bin/env bash
# How ./dev counts cases and installs packages.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/harness.sh"

# summarize CI
summarize() {
    cat >log.json <<'END'
{"name": "mixed", "result": "FAIL", "stdout": "ok 1 - a\nnot ok 2 - b\n# ok\nok 3 - c # SKIP why\n"}
{"name": "crashed", "result": "ERROR", "stdout": "ok 1 - a\n"}
{"name": "plain", "result": "OK", "stdout": "okay\n"}
{"name": "silent", "result": "TIMEOUT"}
END
    run 0 jq --raw-output --slurp --arg ci "$1" --from-file "$SOURCE_DIR/tools/summary.jq" log.json
}

test_each_case_and_crash_is_counted() {
    need jq
    summarize ''
    holds "$OUT" 'failed: mixed: b
skipped: mixed: c # SKIP why
failed: crashed: ERROR
failed: silent: TIMEOUT
3 passed, 3 failed, 1 skipped'
}

test_a_skip_fails_in_ci() {
    need jq
    summarize true
    contains "$OUT" '3 passed, 4 failed, 0 skipped'
}

# A copy of ./dev that lacks two packages, on a PATH that holds only what ./dev itself needs.
prepare_bare_system() {
    local program
    cp -r "$SOURCE_DIR/dev" "$SOURCE_DIR/tools" .
    printf '%s\n' 'build here sort' 'build one no-such-program' 'build two /no/such/file' \
        'lint other no-such-program' >tools/packages.txt
    mkdir bin
    for program in bash dirname env sort; do
        ln -s "$(command -v "$program")" bin
    done
}

# stub NAME CODE
stub() {
    printf '#!/bin/sh\n%s\n' "$2" >"bin/$1"
    chmod +x "bin/$1"
}

test_missing_packages_are_installed() {
    prepare_bare_system
    for program in apt-get dpkg meson ninja; do
        stub "$program" "echo $program \"\$@\""
    done
    stub sudo 'exec "$@"'
    mkdir build
    run 0 env PATH="$PWD/bin" ./dev build
    matches "$OUT" '^apt-get .* install -y --no-install-recommends one two$'
    contains "$OUT" 'ninja -C build'
}

test_missing_packages_are_listed_without_apt() {
    prepare_bare_system
    run 1 env PATH="$PWD/bin" ./dev build
    matches "$ERR" 'missing.*: one two$'
}

run_cases "$@"
