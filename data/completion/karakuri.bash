# shellcheck shell=bash
# Completion of karakuri for bash. Commands, options and targets are asked of the program itself.

# _karakuri_add COMPGEN-ARGUMENT...
_karakuri_add() {
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen "$@")
}

_karakuri_add_paths() {
    compopt -o filenames 2>/dev/null
    _karakuri_add "$@"
}

# _karakuri_add_values PROGRAM PLACEHOLDER START. With no match, bash offers any file.
_karakuri_add_values() {
    case $2 in
    TARGET)
        if [[ $3 == .* || $3 == */* ]]; then
            _karakuri_add_paths -d -- "$3"
        else
            _karakuri_add -W "$("$1" targets 2>/dev/null | cut -d ' ' -f 1)" -- "$3"
        fi
        ;;
    DIR) _karakuri_add_paths -d -- "$3" ;;
    *'|'*) _karakuri_add -W "${2//|/ }" -- "$3" ;;
    esac
}

_karakuri() {
    local program=${1/#\~\//$HOME/} word=$2 previous=$3 command=${COMP_WORDS[1]} help option
    COMPREPLY=()
    if ((COMP_CWORD == 1)) || [[ $command == help ]]; then
        help=$("$program" --help 2>/dev/null | sed -n '/^Commands:/,/^$/s/^  \([^ ]*\).*/\1/p')
        [[ $word == -* ]] && help='--help --version'
        _karakuri_add -W "$help" -- "$word"
        return
    fi

    # Bash splits --option=value into three words.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $word == = ]] && word=
    help=$("$program" "$command" --help 2>/dev/null)
    while read -r option; do
        if [[ $option == *=* && " ${option/,/}" == *" $previous"[\ =]* ]]; then
            _karakuri_add_values "$program" "${option#*=}" "$word"
            return
        fi
    done < <(grep -Eo '^  (-., )?--[^ ]+' <<<"$help")

    if [[ $word == -* ]]; then
        _karakuri_add -W "$(sed -En 's/^  (-., )?(--[^ =]+).*/\2/p' <<<"$help")" -- "$word"
    elif [[ $help == *'] FILE'* ]]; then
        _karakuri_add_paths -f -X '!*.ksm' -- "$word"
        [[ $command == gen ]] && _karakuri_add -f -X '!*.psgg' -- "$word"
        ((${#COMPREPLY[@]} == 0)) || _karakuri_add -d -- "$word"
    fi
}

complete -o default -F _karakuri karakuri
