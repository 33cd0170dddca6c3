# shellcheck shell=bash
# Tries the dice bot on files of cases.

command_dice() {
    (($# > 0)) || die "name a file of cases, such as tests/examples/dicebot/cases/sum.toml" 2
    need_packages build
    want_packages dice || is_present pc:json-glib-1.0 || die "dicebot needs JSON-GLib"
    configure_in build
    ninja -C build dicebot
    local root=$PWD
    (cd "$CALLER_DIR" && "$root/examples/dicebot/run-cases.py" --dicebot "$root/build/dicebot" "$@")
}
