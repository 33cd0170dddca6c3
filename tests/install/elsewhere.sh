#!/usr/bin/env bash
# Karakuri is built from a copy of its source, which is then removed.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"

# Lets pkg-config find only GLib, libxml2 and what they require.
hide_the_toolkit() {
    local modules=(glib-2.0 libxml-2.0) module
    mkdir modules
    while ((${#modules[@]} > 0)); do
        module=${modules[0]}
        cp "$(pkg-config --variable=pcfiledir "$module")/$module.pc" modules
        mapfile -t modules < <(
            printf '%s\n' "${modules[@]:1}" | grep .
            pkg-config --print-requires --print-requires-private "$module" | cut -d ' ' -f 1
        )
    done
    export PKG_CONFIG_LIBDIR=$PWD/modules PKG_CONFIG_PATH=
    run 1 pkg-config --exists gtk4
}

test_a_clone_without_gtk_and_then_its_moved_install() {
    need meson ninja cc
    make_repository origin
    git clone --quiet "file://$PWD/origin" 'my clone'
    rm -rf origin
    hide_the_toolkit
    run 0 meson setup 'my clone/build' 'my clone' -Deditor=disabled -Dexamples=false --buildtype=plain
    run 0 ninja -C 'my clone/build'
    run 0 ninja -C 'my clone/build' -t deps
    cp "$OUT" headers
    contains headers glib.h
    run 1 grep -E '/include/(gtk|libadwaita|cairo|pango|graphviz|gdk)' headers
    has_no_toolkit 'my clone/build/karakuri'
    works_alone "$PWD/my clone/build/karakuri" "$PWD/my clone"

    install_and_move 'my clone/build'
    rm -rf 'my clone'
    works_alone karakuri "$PREFIX/share/karakuri"
}

test_the_debian_package_of_the_command() {
    need dpkg-buildpackage dh meson ninja cc
    make_repository checkout
    # So that a test never installs anything.
    : >checkout/tools/packages.txt
    run 0 env DEB_BUILD_OPTIONS='noopt noautodbgsym parallel=2' DEB_CFLAGS_APPEND=-g0 \
        DPKG_DEB_COMPRESSOR_LEVEL=0 checkout/dev package --no-editor
    mv checkout/build-package packages
    rm -rf checkout

    run 0 tar -tf packages/karakuri-*.tar.gz
    matches "$OUT" '^karakuri-[0-9.]+/templates/c/pack.ini$'
    run 0 dpkg-deb --field packages/karakuri_*.deb Depends
    sed -E 's/ \([^)]*\)//g; s/t64//g' "$OUT" >depends
    matches depends '^libc6, libglib2.0-0, libxml2[-0-9]*$'
    run 0 dpkg-deb --extract packages/karakuri_*.deb root
    works_alone "$PWD/root/usr/bin/karakuri" "$PWD/root/usr/share/karakuri"
}

run_cases "$@"
