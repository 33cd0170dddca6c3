#!/usr/bin/env bash
# What `meson install` gives.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"

# show_page NAME: fails on any warning.
show_page() {
    need groff
    run 0 groff -man -ww -Tascii -P-cbou -rLL=500n "$PREFIX/share/man/man1/$1.1"
    holds "$ERR" ''
    cp "$OUT" page
}

test_the_data_is_whole() {
    local folder
    install_and_move "$BUILD_DIR"
    for folder in templates runtime examples; do
        same "$SOURCE_DIR/$folder" "$PREFIX/share/karakuri/$folder"
    done
    same "$SOURCE_DIR/docs" "$PREFIX/share/doc/karakuri"
    same "$SOURCE_DIR/data/ksm.xsd" "$PREFIX/share/karakuri/ksm.xsd"
}

test_each_file_is_in_one_debian_package() {
    local file entry entries owners
    install_and_move "$BUILD_DIR"
    mapfile -t entries < <(cat "$SOURCE_DIR"/packaging/debian/*.install)
    while read -r file; do
        owners=0
        for entry in "${entries[@]}"; do
            [[ usr/$file/ != "$entry"/* ]] || owners=$((owners + 1))
        done
        ((owners == 1)) || fail "$file is in $owners packages"
    done < <(find "$PREFIX" -type f -printf '%P\n')
}

test_the_man_page_has_every_command_and_option() {
    local command option options
    install_and_move "$BUILD_DIR"
    show_page karakuri
    list_commands >commands
    while read -r command; do
        contains page "karakuri $command [OPTION...]"
        sed -En "/^OPTIONS/,/^COMMANDS/p; /^   karakuri $command /,/^(   )?[^ ]/p" page >section
        options=$(list_options karakuri "$command")
        for option in $options; do
            matches section "^ +(-., )?$option(=| |$)"
        done
    done <commands
}

test_every_program_has_a_man_page_with_its_options() {
    local program option options
    install_and_move "$BUILD_DIR"
    for program in "$PREFIX"/bin/*; do
        show_page "${program##*/}"
        [[ $program == *-render ]] && continue
        options=$(LANGUAGE=C list_options "$program")
        for option in $options; do
            contains page "$option"
        done
    done
}

run_cases "$@"
