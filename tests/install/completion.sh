#!/usr/bin/env bash
# Each shell's installed completion, held to --help.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"

# offers LINE WORD...: the last word of LINE completes to just these.
offers() {
    "complete_in_$SHELL_NAME" "$1" | cut -f 1 | sed 's/^--[a-z-]*=\(.\)/\1/; s/[=/]$//' | sort -u >"$OUT"
    holds "$OUT" "$(printf '%s\n' "${@:2}" | sort -u)"
}

# shellcheck disable=SC2046 # each is a list of words
completes() {
    local command
    SHELL_NAME=$1
    need "$1"
    install_and_move "$BUILD_DIR"
    mkdir -p home files/pack
    export HOME=$PWD/home
    cd files
    touch 'door one.ksm' door.scenario Gate.psgg

    offers 'karakuri ' $(list_commands)
    for command in $(list_commands); do
        offers "karakuri $command --" $(list_options karakuri "$command")
    done
    offers 'karakuri gen -t ' $(karakuri targets | cut -d ' ' -f 1)
    offers 'karakuri gen --target=csh' csharp
    offers 'karakuri gen -t ./p' ./pack
    offers 'karakuri gen -o ' pack
    offers 'karakuri check --diagnostics ' gnu msbuild
    offers 'karakuri check door\ ' 'door one.ksm'
    offers 'karakuri gen Ga' Gate.psgg
}

# Splits the line as Readline does.
complete_in_bash() {
    # shellcheck source=data/completion/karakuri.bash
    source "$PREFIX/share/bash-completion/completions/karakuri"
    # shellcheck disable=SC2162 # a backslash quotes a space
    read -a COMP_WORDS <<<"${1/=/ = }."
    COMP_WORDS[-1]=${COMP_WORDS[-1]%.}
    COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
    [[ $(complete -p karakuri) == *'-F _karakuri '* ]]
    _karakuri karakuri "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}" || true
    printf '%s\n' "${COMPREPLY[@]}"
}

complete_in_zsh() {
    zsh -f "$SOURCE_DIR/tests/install/complete.zsh" "$PREFIX/share/zsh/site-functions" "$1"
}

complete_in_fish() {
    # shellcheck disable=SC2016 # fish expands these
    fish --no-config -c 'source $argv[1]; complete -C $argv[2]' \
        "$PREFIX/share/fish/vendor_completions.d/karakuri.fish" "$1"
}

test_bash() { completes bash; }
test_fish() { completes fish; }
test_zsh() { completes zsh; }

run_cases "$@"
