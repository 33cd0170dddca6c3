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

test_a_build_is_set_up_again_only_for_a_new_option() {
    cp -r "$SOURCE_DIR/dev" "$SOURCE_DIR/tools" .
    : >tools/packages.txt
    mkdir bin
    stub meson 'echo "$@" >>calls; mkdir -p build; touch build/build.ninja'
    stub ninja :
    PATH=$PWD/bin:$PATH
    run 0 ./dev build -Dtests=enabled -Dwerror=true
    run 0 ./dev build -Dtests=enabled
    run 0 ./dev build
    run 0 ./dev build -Dwerror=false
    holds calls 'setup build -Dtests=enabled -Dwerror=true
setup --reconfigure build -Dwerror=false'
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
    ln -s "$BUILD_DIR"/{karakuri,daifugo} build
}

test_run_opens_the_editor_and_returns() {
    need setsid
    prepare_built_tree
    # Through a pipe, which stays open for as long as anything holds it.
    run 0 env PATH="$PWD/bin:$PATH" CI= DISPLAY=stub timeout 120 bash -c './dev run 2>&1 | cat'
    timeout 60 bash -c 'until [[ -s opened ]]; do sleep 0.1; done'
    touch closed
    holds opened examples/daifugo/daifugo.ksm
}

test_run_needs_no_display() {
    prepare_built_tree
    run 0 env PATH="$PWD/bin:$PATH" CI= DISPLAY= WAYLAND_DISPLAY= ./dev run
    contains "$OUT" 'To draw it, run: build/karakuri-editor'
    [[ ! -e opened ]] || fail 'the editor was started'
}

test_run_generates_three_languages() {
    prepare_built_tree
    run 0 env PATH="$PWD/bin:$PATH" CI=true ./dev run
    run 0 ls build/generated/daifugo.{c,h,cs,lua}
}

test_run_starts_an_example_with_its_arguments() {
    prepare_built_tree
    stub ninja 'echo building'
    run 0 daifugo --auto --seed 7 --rounds 1
    cp "$OUT" match.txt
    run 0 env PATH="$PWD/bin:$PATH" ./dev run daifugo --auto --seed 7 --rounds 1
    same match.txt "$OUT"
    run 0 env PATH="$PWD/bin:$PATH" ./dev run hello
    contains "$OUT" 'ended in S_NEXT'
    run 0 env PATH="$PWD/bin:$PATH" CI=true ./dev run adventure
    contains "$OUT" 'enter Logo'
}

test_run_lists_the_examples_for_a_wrong_name() {
    prepare_built_tree
    run 2 ./dev run daifugou
    contains "$ERR" "try one of: $(find examples -mindepth 1 -maxdepth 1 -type d -printf '%f\n' | sort | xargs)"
}

run_cases "$@"
