# shellcheck shell=bash
# For tests that use Karakuri from outside its checkout. Sourced after harness.sh.

# What the test of a sanitized build inherits must not reach the builds that it starts.
unset CC CFLAGS LDFLAGS MAKEFLAGS KARAKURI_DATA_DIR
export PATH=${PATH#"$BUILD_DIR:"}

# install_and_move BUILD-FOLDER: sets PREFIX, which has a space, and puts its programs on the PATH.
install_and_move() {
    need meson
    run 0 meson install -C "$1" --no-rebuild --quiet --destdir "$PWD/staged"
    PREFIX="$PWD/my tools"
    mv "$(dirname "$(find "$PWD/staged" -type f -name karakuri -executable -printf '%h')")" "$PREFIX"
    PATH=$PREFIX/bin:$PATH
}

# make_repository FOLDER: commits the source tree as it is now, whether or not that is a checkout.
make_repository() {
    need git
    mkdir "$1"
    tar -C "$SOURCE_DIR" -c --exclude={.git,./.cache,./build,'./build-*',"./${BUILD_DIR#"$SOURCE_DIR/"}"} . |
        tar -C "$1" -x
    export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1
    git -C "$1" init --quiet
    git -C "$1" -c core.compression=0 add .
    git -C "$1" -c user.name='Karakuri tests' -c user.email=tests@example.org commit --quiet -m Snapshot
}
