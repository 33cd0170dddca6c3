#!/usr/bin/env bash
# A Meson project that fetches and builds Karakuri.
# shellcheck source=tests/builds/meson-common.sh
source "$(dirname "$0")/meson-common.sh"

OPTIONS=(--buildtype=plain --auto-features=enabled)
command -v karakuri >/dev/null && OPTIONS+=(--force-fallback-for=karakuri)

start_wrapping_project() {
    local origin=$PWD/origin
    make_repository origin
    start_meson_project
    mkdir subprojects
    save_snippet subprojects/karakuri.wrap "s|^url = .*|url = file://$origin|"
}

test_builds_only_the_command_and_follows_the_machine() {
    need jq
    start_wrapping_project
    run 0 meson setup build "${OPTIONS[@]}"
    run 0 jq --compact-output '[.[] | select(.subproject) | .type + " " + .name] | sort' \
        build/meson-info/intro-targets.json
    holds "$OUT" '["executable karakuri","static library karakuri"]'
    holds build/meson-info/intro-tests.json '[]'
    holds build/meson-info/intro-installed.json '{}'
    follows_the_machine :5:20 door.c door.h
}

test_cross_build_with_options_that_suit_only_the_game() {
    need avr-gcc
    start_wrapping_project
    cross_builds "${OPTIONS[@]}" --unity=on -Dc_std=c99 -Dbuild.c_std=c89
}

run_cases "$@"
