# shellcheck shell=bash
# Installs every target's toolchain. What Debian lacks goes into one folder, in whose bin/
# `karakuri run` and the tests look after the PATH.

TOOLCHAINS=${KARAKURI_TOOLCHAINS:-${XDG_DATA_HOME:-$HOME/.local/share}/karakuri/toolchains}

# add_program NAME PATH [VARIABLE=VALUE...]
add_program() {
    local wrapper=$TOOLCHAINS/bin/$1 assignment
    {
        echo '#!/usr/bin/env bash'
        for assignment in "${@:3}"; do
            echo "export ${assignment@Q}"
        done
        echo "exec ${2@Q} \"\$@\""
    } >"$wrapper"
    chmod +x "$wrapper"
}

# install_from_conda PACKAGE VERSION [OPTION...]
install_from_conda() {
    local prefix=$TOOLCHAINS/$1
    [[ ! -e $prefix/installed-$2 ]] || return 0
    heading "Installing $1 $2 from conda-forge"
    rm -rf "$prefix"
    micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge \
        "${@:3}" "$1=$2"
    touch "$prefix/installed-$2"
}

install_conda_toolchains() {
    local dart_version=3.12.1 dotnet=$TOOLCHAINS/dotnet-sdk/lib/dotnet

    install_from_conda dotnet-sdk 10.0.401
    add_program dotnet "$dotnet/dotnet" "DOTNET_ROOT=$dotnet" DOTNET_NOLOGO=1 \
        DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=true

    # Without its dependencies, it uses the system's Java.
    install_from_conda kotlin 2.3.20 --no-deps
    add_program kotlinc "$TOOLCHAINS/kotlin/libexec/kotlin/bin/kotlinc"
    add_program kotlin "$TOOLCHAINS/kotlin/libexec/kotlin/bin/kotlin"

    install_from_conda lua-language-server 3.17.1
    add_program lua-language-server "$TOOLCHAINS/lua-language-server/bin/lua-language-server"

    install_from_conda zig 0.15.2
    add_program zig "$TOOLCHAINS/zig/bin/zig"

    # The package lacks this file, without which `dart analyze` crashes.
    install_from_conda dart-sdk "$dart_version"
    echo "$dart_version" >"$TOOLCHAINS/dart-sdk/version"
    add_program dart "$TOOLCHAINS/dart-sdk/bin/dart" DASH__SUPPRESS_ANALYTICS=true
}

# tree-sitter's own Node binding needs a newer C++ library than Debian 12 has.
build_syntax_checker() {
    local modules=$TOOLCHAINS/npm/node_modules glib
    local library=$modules/tree-sitter/vendor/tree-sitter/lib grammar=$modules/tree-sitter-$1/src
    read -ra glib < <(pkg-config --cflags --libs glib-2.0)
    cc -O1 -I "$library/include" -I "$library/src" "-DLANGUAGE=tree_sitter_$1" \
        tools/toolchains/syntax-check.c "$library/src/lib.c" "$grammar/parser.c" "$grammar/scanner.c" \
        "${glib[@]}" -o "$TOOLCHAINS/bin/$1-syntax-check"
}

install_npm_toolchains() {
    local prefix=$TOOLCHAINS/npm wanted
    wanted=$(cat tools/toolchains/* | sha256sum)
    [[ ! -f $prefix/installed || $(<"$prefix/installed") != "$wanted" ]] || return 0
    heading "Installing from npm what tools/toolchains/package.json lists"
    mkdir -p "$prefix"
    cp tools/toolchains/package.json "$prefix"
    npm install --prefix "$prefix" --ignore-scripts --legacy-peer-deps --no-package-lock \
        --no-audit --no-fund --loglevel error
    add_program tsc "$prefix/node_modules/.bin/tsc"
    add_program node-with-xstate node "NODE_PATH=$prefix/node_modules"
    build_syntax_checker swift
    build_syntax_checker gdscript
    echo "$wanted" >"$prefix/installed"
}

command_toolchains() {
    need_packages build test toolchains
    mkdir -p "$TOOLCHAINS/bin"
    install_npm_toolchains
    if is_present micromamba; then
        install_conda_toolchains
    else
        echo "dev: without micromamba, .NET, Kotlin, Zig and Dart are left out" >&2
    fi
    heading "To use those that Debian lacks by hand, add $TOOLCHAINS/bin to your PATH"
}
