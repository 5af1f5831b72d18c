#!/bin/bash
# Installs, upgrades or removes the Kaleidos kiosk on Raspberry Pi OS Lite. See docs/builders/install.md.
set -euo pipefail

HERE=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")" && pwd)
# shellcheck source-path=SCRIPTDIR
{
    source "$HERE/steps/common.sh"
    source "$HERE/steps/system.sh"
    source "$HERE/steps/release.sh"
    source "$HERE/steps/boot.sh"
    source "$HERE/steps/hotspot.sh"
}

usage() {
    cat <<'END'
Usage: sudo systemd/install.sh [OPTION]...

Installs the kiosk so that it starts at boot. Run it again to upgrade: games and settings stay.

  --hotspot         give the kiosk a Wi-Fi network of its own, and switch phones on
  --country XX      the two-letter country for that Wi-Fi, if the Pi has none yet
  --wifi-name NAME  its name (default: Kaleidos)
  --no-hotspot      take that network away again
  --uninstall       remove the kiosk, but keep its games and settings
  --dry-run         print what would be done, and change nothing
  -h, --help        show this text
END
}

parse_options() {
    while (($#)); do
        case $1 in
            --country=* | --wifi-name=*) set -- "$1" "${1%%=*}" "${1#*=}" "${@:2}" ;;
            --country | --wifi-name)
                [[ -n ${2:-} && $2 != --* ]] || refuse "$1 needs a value."
                if [[ $1 == --country ]]; then COUNTRY=${2^^}; else WIFI_NAME=$2; fi
                shift
                ;;
            --hotspot) HOTSPOT=on ;;
            --no-hotspot) HOTSPOT=off ;;
            --uninstall) UNINSTALL=true ;;
            --dry-run) DRY_RUN=true ;;
            -h | --help) usage && exit ;;
            *) refuse "unknown option $1 (see --help)." ;;
        esac
        shift
    done
    if [[ $HOTSPOT != on && -n $COUNTRY$WIFI_NAME ]]; then
        refuse "--country and --wifi-name go with --hotspot."
    fi
    if $UNINSTALL && [[ $HOTSPOT == on ]]; then
        refuse "--uninstall and --hotspot do not go together."
    fi
}

take_charge() {
    [[ -z $ROOT ]] || refuse "KALEIDOS_ROOT is only for --dry-run."
    ((EUID == 0)) || refuse "run it with sudo, or try --dry-run."
    exec 9>/run/kaleidos-install.lock
    flock --nonblock 9 || refuse "another installation is running."
}

install_kiosk() {
    check_system
    check_boot_files
    [[ $HOTSPOT != on ]] || check_hotspot_options
    install_packages
    create_user
    prepare_release
    write_default_config
    configure_boot
    case $HOTSPOT in
        on) add_hotspot ;;
        off) remove_hotspot ;;
    esac
    activate_release
    if $DRY_RUN; then
        step "That was a dry run: nothing has changed."
    elif $REBOOT_NEEDED || ! kiosk_is_running; then
        step "Installed. Run 'sudo reboot', and the kiosk starts by itself."
    else
        step "Installed, and the kiosk is running."
    fi
}

uninstall_kiosk() {
    check_boot_files
    remove_service
    remove_hotspot
    restore_boot
    run rm -rf "$PREFIX"
    if $DRY_RUN; then
        step "That was a dry run: nothing has changed."
    else
        step "Removed. The settings in ${CONFIG%/*}, the games in $STATE and their user stay."
    fi
}

parse_options "$@"
$DRY_RUN || take_charge
# The kiosk's user must be able to read what is installed, whatever the host's own umask.
umask 022
cd /
if $UNINSTALL; then uninstall_kiosk; else install_kiosk; fi
