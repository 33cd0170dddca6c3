# shellcheck shell=bash
# Meson build folders.

# has_options FOLDER [OPTION...]: whether the folder was last set up with at least these.
has_options() {
    local record=$1/dev-options option
    [[ -f $record ]] || return 1
    for option in "${@:2}"; do
        [[ " $(<"$record") " == *" $option "* ]] || return 1
    done
}

# configure_in FOLDER [OPTION...]: also sets up again when a package that Meson missed has come.
configure_in() {
    local folder=$1 record=$1/dev-options missing
    shift
    missing=$(list_missing_packages editor dice dungeon menu)
    if [[ ! -f $folder/build.ninja ]]; then
        meson setup "$folder" "$@"
    elif [[ ! -f $record.missing || $(<"$record.missing") != "$missing" ]] ||
        ! has_options "$folder" "$@"; then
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
