# shellcheck shell=bash disable=SC2034
# The paths, options and ways of acting that all the installer's steps share.

# A dry run, and the tests of single steps, can look at another tree than /.
ROOT=${KALEIDOS_ROOT:-}
SOURCE=${HERE%/*}
PREFIX=$ROOT/opt/kaleidos
CONFIG=$ROOT/etc/kaleidos/config.toml
STATE=$ROOT/var/lib/kaleidos
ACCOUNT=kaleidos
# Not the first on the PATH: apt's picamera2 and lgpio belong to this one.
PYTHON=/usr/bin/python3

DRY_RUN=false
UNINSTALL=false
HOTSPOT=unchanged
COUNTRY=
WIFI_NAME=
REBOOT_NEEDED=false

step() { printf '==> %s\n' "$*"; }

warn() { printf 'install.sh: warning: %s\n' "$*" >&2; }

refuse() {
    printf 'install.sh: %s\n' "$*" >&2
    exit 2
}

# Every change goes through `run` or `write_file`, which is what keeps a dry run dry.
run() {
    if $DRY_RUN; then printf '    would run: %s\n' "$*"; else "$@"; fi
}

# write_file PATH MODE: replaces PATH with standard input, whole or not at all.
write_file() {
    if $DRY_RUN; then
        cat >/dev/null
        printf '    would write: %s\n' "$1"
        return
    fi
    mkdir -p "${1%/*}"
    (umask 077 && cat >"$1.new")
    # The boot partition is FAT, which has no modes.
    chmod "$2" "$1.new" 2>/dev/null || true
    sync "$1.new"
    mv -f "$1.new" "$1"
    sync "${1%/*}"
}

systemd_is_running() { [[ -d $ROOT/run/systemd/system ]]; }

kiosk_is_running() { systemd_is_running && systemctl is-active --quiet kaleidos.service; }
