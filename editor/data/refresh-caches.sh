#!/bin/sh
# Tells the desktop about the installed files. A staged install leaves that to its packager.
[ -z "${DESTDIR:-}" ] || exit 0
cd "$MESON_INSTALL_PREFIX" && cd "$1" || exit 1

if command -v update-mime-database >/dev/null; then
    update-mime-database "$PWD/mime"
fi
if command -v update-desktop-database >/dev/null; then
    update-desktop-database -q applications
fi
if [ -f icons/hicolor/icon-theme.cache ] && command -v gtk4-update-icon-cache >/dev/null; then
    gtk4-update-icon-cache -qtf icons/hicolor
fi
