# shellcheck shell=bash
# Installs what tools/packages.txt lists.

is_present() {
    case $1 in
    pc:*) pkg-config --exists "${1#pc:}" 2>/dev/null ;;
    font:*) fc-list --quiet "${1#font:}" 2>/dev/null ;;
    /*) [[ -e $1 ]] ;;
    *) command -v "$1" >/dev/null ;;
    esac
}

list_missing_packages() {
    local group package probe
    while read -r group package probe; do
        if [[ -n $group && " $* " == *" $group "* ]] && ! is_present "$probe"; then
            echo "$package"
        fi
    done <tools/packages.txt | sort -u
}

apt_get() {
    local sudo=()
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120 "$@"
}

can_install() {
    is_present apt-get && is_present dpkg && { ((EUID == 0)) || is_present sudo; }
}

# want_packages GROUP...: installs the groups' missing packages, or lists them and fails.
want_packages() {
    local missing
    mapfile -t missing < <(list_missing_packages "$@")
    ((${#missing[@]} > 0)) || return 0
    if ! can_install; then
        echo "dev: these packages are missing (as Debian names them): ${missing[*]}" >&2
        return 1
    fi
    heading "Installing ${missing[*]}"
    # One broken source fails the update, though the packages may still be had from the others.
    apt_get update || true
    apt_get install -y --no-install-recommends "${missing[@]}"
}

need_packages() {
    want_packages "$@" || die "install the missing packages, and try again"
}
