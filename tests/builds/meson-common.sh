# shellcheck shell=bash
# shellcheck source=tests/builds/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

build() { ninja -C build; }
play() { build/game; }

start_meson_project() {
    need meson ninja cc
    start_project main.c
    save_snippet meson.build
}

# cross_builds OPTION...: the cross file's own karakuri must not be the one that runs.
cross_builds() {
    cat >avr.ini <<'END'
[binaries]
c = ['avr-gcc', '-mmcu=atmega328p']
karakuri = 'false'

[host_machine]
system = 'none'
cpu_family = 'avr'
cpu = 'atmega328p'
endian = 'little'
END
    run 0 meson setup build --cross-file avr.ini "$@"
    run 0 build
    is_for_avr build/game
}
