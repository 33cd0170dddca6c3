# shellcheck shell=bash
# Meson build folders.

# configure_in FOLDER [OPTION...]: also sets up again when a package that Meson missed has come.
configure_in() {
    local folder=$1 record=$1/dev-options missing
    shift
    missing=$(list_missing_packages editor dice dungeon menu)
    if [[ ! -f $folder/build.ninja ]]; then
        meson setup "$folder" "$@"
    elif [[ ! -f $record.missing || $(<"$record.missing") != "$missing" ]] ||
        [[ $# -gt 0 && $(<"$record") != "$*" ]]; then
        meson setup --reconfigure "$folder" "$@"
    else
        return 0
    fi
    echo "$*" >"$record"
    echo "$missing" >"$record.missing"
}

# build_in FOLDER [OPTION...]
build_in() {
    configure_in "$@"
    ninja -C "$1"
}
