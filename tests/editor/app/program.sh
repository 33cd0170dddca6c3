#!/usr/bin/env bash
# The editor's command line, and what is installed with it.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../../support/harness.sh"

unset DISPLAY WAYLAND_DISPLAY LANGUAGE
export DBUS_SESSION_BUS_ADDRESS=disabled: GDK_BACKEND=x11
readonly ID=org.karakuri.Editor

# Leaves the prefix at moved/, which is not where it was installed.
install_and_move() {
    need meson
    run 0 meson install -C "$BUILD_DIR" --no-rebuild --destdir "$PWD/stage"
    mv "$(realpath "$(dirname "$(find stage -name karakuri-editor)")/..")" moved
}

test_help_and_version_need_no_display() {
    run 0 karakuri-editor --version
    holds "$OUT" "karakuri-editor $(karakuri --version | cut -d ' ' -f 2)"
    run 0 karakuri-editor --help
    contains "$OUT" '[FILE…]'
    contains "$OUT" 'Show the version'
}

test_an_unknown_option_is_refused() {
    run 1 karakuri-editor --verison
    contains "$ERR" '--verison'
}

test_a_missing_display_is_explained() {
    run 1 karakuri-editor
    holds "$ERR" 'karakuri-editor: there is no display to open a window on'
}

test_japanese_is_found_in_a_build_and_a_moved_install() {
    install_and_move
    for program in "$BUILD_DIR/karakuri-editor" moved/bin/karakuri-editor; do
        for choice in LANGUAGE=ja LANG=ja_JP.UTF-8; do
            run 0 env -u LC_ALL -u LC_MESSAGES -u LANG "$choice" "$program" --help
            contains "$OUT" 'ステートマシン'
        done
    done
}

test_the_desktop_file_is_valid() {
    need desktop-file-validate
    install_and_move
    run 0 desktop-file-validate "moved/share/applications/$ID.desktop"
    holds "$OUT" ''
    run 0 xmllint --noout "moved/share/icons/hicolor/scalable/apps/$ID.svg" \
        "moved/share/icons/hicolor/symbolic/apps/$ID-symbolic.svg"
}

test_the_appstream_data_is_valid() {
    need appstreamcli
    install_and_move
    appstreamcli validate --no-net "moved/share/metainfo/$ID.metainfo.xml" >report || true
    matches report 'Validation'
    # Later versions of the validator want a home page, which the project does not have.
    if grep -E '^[EW]:' report | grep -v url-homepage-missing; then
        fail 'the validator found faults'
    fi
}

test_a_machine_has_the_type_that_the_editor_opens() {
    need update-mime-database gio
    install_and_move
    run 0 update-mime-database moved/share/mime
    run 0 env XDG_DATA_HOME="$PWD/moved/share" gio info --attributes standard::content-type \
        moved/share/karakuri/examples/hello/portable/hello.ksm
    contains "moved/share/applications/$ID.desktop" \
        "MimeType=$(sed -n 's/.*content-type: //p' "$OUT");"
}

run_cases "$@"
