# shellcheck shell=bash
# The editor's translations, and opening a file in it.

command_translate() {
    local template=editor/po/karakuri.pot language
    need_packages editor
    editor/po/extract.sh "$template"
    while read -r language; do
        msgmerge --quiet --update --backup=none --add-location=file --width=100 \
            "editor/po/$language.po" "$template"
        msgattrib --no-obsolete --width=100 -o "editor/po/$language.po" "editor/po/$language.po"
        msgfmt --check --statistics --verbose -o /dev/null "editor/po/$language.po"
    done <editor/po/LINGUAS
}

has_display() {
    [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} && -z ${CI:-} ]]
}

# open_in_editor FILE: leaves the editor running on its own, so that a script is not kept waiting.
open_in_editor() {
    [[ -x build/karakuri-editor ]] || return 0
    if ! has_display; then
        heading "To draw it, run: build/karakuri-editor $1"
        return 0
    fi
    heading "Opening $1 in the editor, whose messages go to build/editor.log"
    setsid --fork build/karakuri-editor "$1" </dev/null >build/editor.log 2>&1
}

draw_diagrams() {
    local picture machine group
    grep '^[a-z]' tools/diagrams.txt | while read -r picture machine group; do
        build/karakuri render "examples/$machine" -o "examples/$picture" --scale 1.25 \
            ${group:+--group "$group"}
        pngquant --force --ext .png --nofs --strip --speed 1 "examples/$picture"
    done
}

command_screenshots() {
    local folder=$PWD/docs/images game_folder=$PWD/examples/daifugo set=guide/
    if (($# > 0)); then
        folder=$(cd "$CALLER_DIR" && realpath --canonicalize-missing -- "$1")
        game_folder=$folder set=review/
    fi
    need_packages build editor test screenshots
    build_in build -Dtests=enabled
    mkdir -p "$folder"
    SCREENSHOT_FOLDER=$folder build/tests/editor/window/screenshots "$set"
    SCREENSHOT_FOLDER=$game_folder build/tests/examples/daifugo/window/screenshots "$set"
    if (($# == 0)); then
        pngquant --force --ext .png --nofs --strip --speed 1 "$folder"/editor*.png \
            "$game_folder/window.png"
        draw_diagrams
    fi
}
