# shellcheck shell=bash
# Meson build folders.

# configure_in FOLDER [OPTION...]
configure_in() {
    local folder=$1 record=$1/dev-options
    shift
    if [[ ! -f $folder/build.ninja ]]; then
        meson setup "$folder" "$@"
    elif (($# > 0)) && [[ ! -f $record || $(<"$record") != "$*" ]]; then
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
