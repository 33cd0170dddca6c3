# shellcheck shell=bash
# Starts the examples. Each function named run_NAME is one.

# start PROGRAM [ARG...]: runs it in the caller's folder, so that paths in ARGs mean what they say.
start() {
    cd "$CALLER_DIR" && exec "$@"
}

run_daifugo() {
    if (($# == 0)) && has_display && [[ -x build/daifugo-window ]]; then
        set -- --window
    fi
    start "$PWD/build/daifugo" "$@"
}

run_dicebot() {
    start "$PWD/build/dicebot" "$@"
}

run_dungeon() {
    start "$PWD/build/examples/dungeon/dungeon" "$@"
}

run_menu() {
    start mono "$PWD/build/examples/menu/menu.exe" "$@"
}

run_hello() {
    local example=examples/hello/portable out=build/examples/hello
    build/karakuri gen "$example/hello.ksm" -t c -o "$out"
    "${CC:-cc}" -I "$out" "$out/hello.c" "$example/host.c" -o "$out/hello"
    "$out/hello"
}

# It is a drawing with no host, so the interpreter plays it.
run_adventure() {
    local stem=examples/adventure/adventure
    build/karakuri run "$stem.ksm" --scenario "$stem.scenario"
    open_in_editor "$stem.ksm"
}

show_the_toolchain() {
    local machine=examples/daifugo/daifugo.ksm out=build/generated
    command_build

    heading "Generating $machine"
    build/karakuri gen "$machine" -t c -t csharp -t lua -o "$out"
    printf '%-5s%s\n' C "$out/daifugo.h  $out/daifugo.c" 'C#' "$out/daifugo.cs" Lua "$out/daifugo.lua"

    heading "The build has compiled that C into build/daifugo. This is the end of a round:"
    build/daifugo --auto --seed 1 --rounds 1 | tail -n 20
    heading "To play it yourself, run: ./dev run daifugo"

    open_in_editor "$machine"
}

command_run() {
    if (($# == 0)); then
        show_the_toolchain
        return
    fi
    declare -F "run_$1" >/dev/null ||
        die "there is no example '$1'; try one of: $(compgen -A function run_ | cut -c 5- | xargs)" 2
    # Standard output is the example's alone, so that it can be piped.
    {
        need_packages "$1"
        command_build
    } </dev/null >&2
    "run_$1" "${@:2}"
}
