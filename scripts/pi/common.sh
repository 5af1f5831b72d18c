# shellcheck shell=bash disable=SC2034
# What the scripts that stand in for a Raspberry Pi share.

REPOSITORY=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
CONSTRAINTS=$REPOSITORY/systemd/constraints.txt

say() { printf '\n### %s\n' "$*"; }

fail() {
    printf '%s: %s\n' "${0##*/}" "$*" >&2
    exit 1
}

# Sets the versions that a release of Raspberry Pi OS has.
choose_release() {
    RELEASE=$1
    case $RELEASE in
        bookworm) PYTHON_VERSION=3.11 NUMPY_VERSION=1.24.2 GLIBC_MINOR=36 ;;
        trixie) PYTHON_VERSION=3.13 NUMPY_VERSION=2.2.4 GLIBC_MINOR=41 ;;
        *) fail "the first argument is bookworm or trixie." ;;
    esac
}

# $DEBIAN_MIRROR, or else the one that this computer's apt uses.
debian_mirror() {
    local mirror=${DEBIAN_MIRROR:-}
    # shellcheck disable=SC2016
    [[ -n $mirror ]] || mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian')
    [[ -n $mirror ]] || fail "run 'apt-get update', or set DEBIAN_MIRROR."
    echo "${mirror%%$'\n'*}"
}

# copy_checkout FOLDER: the working tree, without what git ignores.
copy_checkout() {
    mkdir -p "$1"
    git -C "$REPOSITORY" ls-files -z --cached --others --exclude-standard |
        tar -C "$REPOSITORY" --null --ignore-failed-read -T - -c | tar -C "$1" -x
}

# Runs the calling script again with a scratch folder in $WORK, and in namespaces of its own, so
# that no mount and no process outlives it. The folder is deleted only after they have gone.
enter_sandbox() {
    [[ -z ${PI_SANDBOX:-} ]] || { WORK=$PI_SANDBOX && return; }
    ((EUID == 0)) || fail "run it as root."
    WORK=$(mktemp -d)
    trap 'rm -rf --one-file-system "$WORK"' EXIT
    PI_SANDBOX=$WORK unshare --mount --propagation private --pid --fork --kill-child --mount-proc \
        bash "$0" "$@"
    exit
}

mount_proc() {
    # In a container, debootstrap leaves a link here that leads out of the root.
    if [[ -L $WORK/root/proc ]]; then rm "$WORK/root/proc"; fi
    mount --mkdir -t proc proc "$WORK/root/proc"
}

inside() {
    env -i HOME=/root LANG=C.UTF-8 PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin \
        DEBIAN_FRONTEND=noninteractive chroot "$WORK/root" "$@"
}

# A Debian root in $WORK/root, with a Pi's boot files and this checkout in /src.
make_debian_root() {
    local root=$WORK/root index
    say "Making a $RELEASE root"
    debootstrap --variant=minbase --include=systemd,systemd-sysv,udev,dbus,tzdata \
        "$RELEASE" "$root" "$(debian_mirror)" >"$WORK/debootstrap.log" ||
        fail "$(tail -n 5 "$WORK/debootstrap.log")"
    mount_proc
    printf '#!/bin/sh\nexit 101\n' >"$root/usr/sbin/policy-rc.d"
    chmod +x "$root/usr/sbin/policy-rc.d"
    echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/throwaway"

    cp "${PIP_CERT:-/etc/ssl/certs/ca-certificates.crt}" "$root/etc/pip-ca.crt"
    index=${PIP_INDEX_URL:-$(python3 -m pip config get global.index-url 2>/dev/null || true)}
    printf '[global]\ncert = /etc/pip-ca.crt\n%s\n' "${index:+index-url = $index}" >"$root/etc/pip.conf"

    mkdir -p "$root/boot/firmware"
    printf 'camera_auto_detect=1\ndtoverlay=vc4-kms-v3d\n\n[all]\n' >"$root/boot/firmware/config.txt"
    echo "console=tty1 root=PARTUUID=0a1b2c3d-02 rootwait" >"$root/boot/firmware/cmdline.txt"
    copy_checkout "$root/src"
}
