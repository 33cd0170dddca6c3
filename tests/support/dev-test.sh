#!/usr/bin/env bash
# How ./dev counts cases, installs packages and opens the editor.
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

# Stands in for the build, with an editor that stays open until it is told to end.
prepare_built_tree() {
    cp -r "$SOURCE_DIR/dev" "$SOURCE_DIR/tools" "$SOURCE_DIR/examples" .
    : >tools/packages.txt
    mkdir bin build
    stub meson :
    stub ninja :
    stub editor 'echo "$@" >opened; until [ -e closed ] || [ ! -e opened ]; do sleep 0.1; done'
    mv bin/editor build/karakuri-editor
    ln -s "$BUILD_DIR/karakuri" build/karakuri
}

test_run_opens_the_editor_and_returns() {
    need setsid
    prepare_built_tree
    # Through a pipe, which stays open for as long as anything holds it.
    run 0 env PATH="$PWD/bin:$PATH" CI= DISPLAY=stub timeout 120 bash -c './dev run 2>&1 | cat'
    timeout 60 bash -c 'until [[ -s opened ]]; do sleep 0.1; done'
    touch closed
    holds opened examples/hello/portable/hello.ksm
}

test_run_needs_no_display() {
    prepare_built_tree
    run 0 env PATH="$PWD/bin:$PATH" CI= DISPLAY= WAYLAND_DISPLAY= ./dev run
    contains "$OUT" 'To draw it, run: build/karakuri-editor'
    [[ ! -e opened ]] || fail 'the editor was started'
}

run_cases "$@"
