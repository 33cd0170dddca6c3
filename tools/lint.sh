# shellcheck shell=bash
# Formatting and linters.

# Templates are not yet code, and expected output is not ours to format.
is_exempt() {
    [[ $1 == templates/* || $1 == runtime/* || $1 == */expected/* ]]
}

# Prints the files at or under the given paths, or all the project's, relative to its root.
list_files() {
    local paths=(.) path
    if (($# > 0)); then
        mapfile -t paths < <(cd "$CALLER_DIR" && realpath --relative-to="$OLDPWD" -- "$@")
    fi
    find "${paths[@]}" \( -name .git -o -name .cache -o -path ./build -o -path './build-*' \) \
        -prune -o -type f -print | sort | while read -r path; do
        is_exempt "${path#./}" || echo "${path#./}"
    done
}

# Sets c_files, shell_files, lua_files, python_files and ruby_files.
sort_files() {
    local path
    c_files=() shell_files=() lua_files=() python_files=() ruby_files=()
    for path; do
        (cd "$CALLER_DIR" && [[ -e $path ]]) || die "there is no file '$path'" 2
    done
    while read -r path; do
        case $path in
        *.c | *.h) c_files+=("$path") ;;
        *.sh | dev | .ci/run) shell_files+=("$path") ;;
        *.lua) lua_files+=("$path") ;;
        *.py | *.pyi) python_files+=("$path") ;;
        *.rb) ruby_files+=("$path") ;;
        esac
    done < <(list_files "$@")
}

# each_batch SIZE COMMAND...: runs the command on the paths in standard input, on every core.
each_batch() {
    sed '/^$/d' | xargs --no-run-if-empty -d '\n' -P "$(nproc)" -n "$@"
}

# list_compiled_files FOLDER: of c_files, those that Meson compiles. The others need generated code,
# and tests compile them.
list_compiled_files() {
    jq --raw-output '.[].file | ltrimstr("../")' "$1/compile_commands.json" | sort -u |
        grep -Fx -f <(printf '%s\n' "${c_files[@]}") || true
}

# list_objects FOLDER FILE...: a file may be compiled several times, each against another generated
# header.
list_objects() {
    jq --raw-output '.[] | select(.file | ltrimstr("../") | IN($ARGS.positional[])) | .output' \
        "$1/compile_commands.json" --args "${@:2}"
}

lint_compiled_files() {
    local folder=build options=(-Dtests=enabled -Dwerror=true) compiled status=0
    has_options "$folder" "${options[@]}" || folder=build-lint
    configure_in "$folder" "${options[@]}" >/dev/null || return
    ninja -C "$folder" build.ninja >/dev/null || return
    mapfile -t compiled < <(list_compiled_files "$folder")
    ((${#compiled[@]} > 0)) || return 0

    heading "Compiling with warnings as errors"
    list_objects "$folder" "${compiled[@]}" | xargs -d '\n' ninja -C "$folder" -k 0 |
        sed -E '/^(\[[0-9]+\/[0-9]+\]|ninja: (Entering|no work))/d' || status=1
    heading "clang-tidy"
    printf '%s\n' "${compiled[@]}" | each_batch 1 clang-tidy -p "$folder" --quiet 2>&1 |
        sed -E '/^[0-9]+ warnings? generated\.$/d' || status=1
    return "$status"
}

# One at a time, as they are separate programs and may share a name. Tests need no annotations.
check_python_types() {
    printf '%s\n' "${python_files[@]}" | sed '/^tests\//d' | each_batch 1 mypy --strict \
        --no-error-summary --cache-dir .cache/mypy
}

# Debian has no type checker for Lua's annotations, so this one comes with `./dev toolchains`.
check_lua_types() {
    local checker=$TOOLCHAINS/bin/lua-language-server project=examples/dungeon
    [[ " ${lua_files[*]}" == *" $project/"* ]] || return 0
    if [[ ! -x $checker ]]; then
        echo "dev: Lua's types are not checked until you run ./dev toolchains" >&2
        [[ -z ${CI:-} ]]
        return
    fi
    "$checker" --check "$project" --logpath .cache/lua --metapath .cache/lua | tr '\r' '\n' |
        sed -E '/^(Initializing|[>=]+ [0-9]+\/|[[:space:]]*$|Diagnosis completed, no problems)/d'
}

command_lint() {
    local status=0
    sort_files "$@"
    need_packages build editor dice lint

    heading "clang-format, shellcheck, luacheck, flake8, mypy, rubocop"
    printf '%s\n' "${c_files[@]}" | each_batch 20 clang-format --dry-run --Werror || status=1
    printf '%s\n' "${shell_files[@]}" | each_batch 5 shellcheck --external-sources || status=1
    printf '%s\n' "${lua_files[@]}" | each_batch 50 luacheck --quiet --no-color || status=1
    printf '%s\n' "${python_files[@]}" | each_batch 50 flake8 || status=1
    check_python_types || status=1
    check_lua_types || status=1
    printf '%s\n' "${ruby_files[@]}" | each_batch 50 rubocop --format emacs || status=1
    if ((${#c_files[@]} > 0)); then
        lint_compiled_files || status=1
    fi
    ((status == 0)) || die "lint found faults"
    echo "Lint is clean."
}

command_format() {
    sort_files "$@"
    need_packages lint
    printf '%s\n' "${c_files[@]}" | each_batch 20 clang-format -i
}
