# shellcheck shell=bash
# Meson build folders.

# Whether the folder was set up before the editor's packages were there.
lacks_editor() {
    ! grep -q karakuri-editor "$1/build.ninja" && [[ -z $(list_missing_packages editor) ]]
}

lacks_dicebot() {
    ! grep -q '^build dicebot:' "$1/build.ninja" && is_present pc:json-glib-1.0
}

# configure_in FOLDER [OPTION...]
configure_in() {
    local folder=$1 record=$1/dev-options
    shift
    if [[ ! -f $folder/build.ninja ]]; then
        meson setup "$folder" "$@"
    elif (($# > 0)) && [[ ! -f $record || $(<"$record") != "$*" ]]; then
        meson setup --reconfigure "$folder" "$@"
    elif lacks_editor "$folder" || lacks_dicebot "$folder"; then
        meson setup --reconfigure "$folder" "$@"
    else
        return 0
    fi
    echo "$*" >"$record"
}

# build_in FOLDER [OPTION...]
build_in() {
    configure_in "$@"
    ninja -C "$1"
}
