#!/usr/bin/env bash
# A Meson project, with an installed Karakuri.
# shellcheck source=tests/builds/meson-common.sh
source "$(dirname "$0")/meson-common.sh"

test_follows_the_machine() {
    install_and_move "$BUILD_DIR"
    start_meson_project
    run 0 meson setup build
    follows_the_machine :5:20 door.c door.h
}

test_follows_a_pack() {
    install_and_move "$BUILD_DIR"
    start_meson_project
    write_pack c
    edit meson.build "s|'-t', 'c'|'-t', meson.current_source_dir() / 'my pack'|"
    run 0 meson setup build
    follows_the_pack door.c
}

test_cross_build() {
    need avr-gcc
    install_and_move "$BUILD_DIR"
    start_meson_project
    cross_builds --wrap-mode=nofallback
}

run_cases "$@"
