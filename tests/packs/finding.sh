#!/usr/bin/env bash
# Where the command finds its built-in packs.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

GUARD=$SOURCE_DIR/tests/conformance/guard.ksm

# generates_from KARAKURI FOLDER: the command reads its packs under FOLDER.
generates_from() {
    rm -rf out
    run 0 "$1" gen "$GUARD" -t c -t csharp -t lua -o out --depfile deps
    contains deps "$2/templates/c/pack.ini"
    contains deps "$2/runtime/lua/manager.tpl"
}

test_the_build_folder_uses_the_source_tree() {
    ln -s "$BUILD_DIR/karakuri" link
    generates_from karakuri "$SOURCE_DIR"
    generates_from ./link "$SOURCE_DIR"
}

test_an_install_uses_its_own_packs_wherever_it_is_moved() {
    need meson
    local program prefix
    run 0 karakuri gen "$GUARD" -t c -t csharp -t lua -o expected
    run 0 meson install -C "$BUILD_DIR" --no-rebuild --destdir "$PWD/staged"
    program=$(find "$PWD/staged" -type f -name karakuri -executable)
    prefix=${program%/bin/karakuri}
    generates_from "$program" "$prefix/share/karakuri"
    same expected out

    mv "$prefix" moved
    generates_from moved/bin/karakuri "$PWD/moved/share/karakuri"
    same expected out

    rm -r moved/share
    run 1 moved/bin/karakuri gen "$GUARD" -t c
    contains "$ERR" 'the built-in targets are missing from'
}

test_the_environment_can_name_the_data_folder() {
    mkdir data
    cp -r "$SOURCE_DIR/templates" "$SOURCE_DIR/runtime" data
    KARAKURI_DATA_DIR=data generates_from karakuri "$PWD/data"
}

run_cases "$@"
