# shellcheck shell=bash
# The source tarball and the Debian packages, both from the last commit.

# write_debian_copyright TREE
write_debian_copyright() {
    cat <<END
Format: https://www.debian.org/doc/packaging-manuals/copyright-format/1.0/
Upstream-Name: Karakuri

Files: *
Copyright: $(git log -1 --format=%cd --date=format:%Y) $(sed -n 's/^Copyright (c) //p' "$1/LICENSE")
License: Expat
END
    sed -n '/^Permission/,$ { s/^$/./; s/^/ /; p }' "$1/LICENSE"
}

# add_debian_folder TREE VERSION: the commit gives the date, so that a package can be reproduced.
add_debian_folder() {
    local maintainer control
    maintainer="${DEBFULLNAME:-$(git log -1 --format=%cn)} <${DEBEMAIL:-$(git log -1 --format=%ce)}>"
    cp -r "$1/packaging/debian" "$1"
    control=$(<"$1/debian/control")
    echo "${control/@MAINTAINER@/"$maintainer"}" >"$1/debian/control"
    write_debian_copyright "$1" >"$1/debian/copyright"
    cat >"$1/debian/changelog" <<END
karakuri ($2-1) unstable; urgency=medium

  * Package commit $(git rev-parse --short HEAD).

 -- $maintainer  $(git log -1 --format=%cD)
END
}

command_package() {
    local folder=build-package groups=(build package editor) options=() version tree
    case $* in
    '' | --tarball) ;;
    --no-editor) groups=(build package) options=(--build-profiles=pkg.karakuri.noeditor) ;;
    *) die "package takes --no-editor, --tarball or nothing" 2 ;;
    esac
    git rev-parse --verify --quiet HEAD:./meson.build >/dev/null ||
        die "packages are made from a commit, and this is no git checkout"
    git diff --quiet HEAD || echo "dev: changes that are not committed are left out" >&2

    version=$(git show HEAD:./meson.build | sed -n "s/^  version: '\(.*\)',$/\1/p")
    tree=karakuri-$version
    rm -rf "$folder"
    mkdir "$folder"
    git -c tar.umask=022 archive --prefix="$tree/" --output="$folder/$tree.tar.gz" HEAD

    if [[ $* != --tarball ]]; then
        need_packages "${groups[@]}"
        cp "$folder/$tree.tar.gz" "$folder/karakuri_$version.orig.tar.gz"
        tar -C "$folder" -xf "$folder/$tree.tar.gz"
        add_debian_folder "$folder/$tree" "$version"
        (cd "$folder/$tree" && dpkg-buildpackage --no-sign --build=full "${options[@]}")
        rm -rf "${folder:?}/$tree"
    fi
    heading "Packages"
    find "$folder" -name "$tree.tar.gz" -o -name '*.deb' ! -name '*-dbgsym_*' | sort
}
