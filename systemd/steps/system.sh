# shellcheck shell=bash
# The operating system's side: packages, the kiosk's user, and the service's files.

# SDL loads EGL, GLES, Mesa and ALSA only as it runs, so nothing else pulls them in.
PACKAGES=(
    python3-venv python3-numpy tesseract-ocr polkitd
    libegl1 libgles2 libgbm1 libgl1-mesa-dri alsa-utils
)
# Raspberry Pi OS has these; plain Debian lacks some.
PI_PACKAGES=(python3-picamera2 python3-lgpio python3-spidev)
HOTSPOT_PACKAGES=(network-manager dnsmasq-base wpasupplicant)
DEVICE_GROUPS=(video render input gpio spi audio)

# Each file of systemd/ that is installed, with its place and mode.
SYSTEM_FILES=(
    "kaleidos.service /etc/systemd/system/kaleidos.service 644"
    "50-kaleidos.rules /etc/polkit-1/rules.d/50-kaleidos.rules 644"
    "journald.conf /etc/systemd/journald.conf.d/80-kaleidos.conf 644"
    "kaleidos-doctor /usr/local/bin/kaleidos-doctor 755"
)
COMMAND_LINK=$ROOT/usr/local/bin/kaleidos

check_system() {
    local release architecture
    release=$(sed -n 's/^VERSION_CODENAME=//p' "$ROOT/etc/os-release" 2>/dev/null || true)
    if [[ $release != bookworm && $release != trixie ]]; then
        refuse "this needs Raspberry Pi OS Bookworm or Trixie, not '${release:-unknown}'."
    fi
    # Not `uname`: the 32-bit system runs on a 64-bit kernel too.
    architecture=$(dpkg --print-architecture)
    if [[ $architecture != arm64 && $architecture != amd64 ]]; then
        refuse "this needs the 64-bit Raspberry Pi OS, not $architecture."
    fi
    if [[ -e $ROOT/etc/systemd/system/display-manager.service ]]; then
        warn "a desktop would keep the screen from the kiosk:" \
            "run 'sudo systemctl set-default multi-user.target'."
    fi
}

is_installed() {
    [[ $(dpkg-query --admindir="$ROOT/var/lib/dpkg" --show \
        --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

apt_offers() { [[ $(LC_ALL=C apt-cache policy "$1") == *"Candidate: "[0-9]* ]]; }

# Leaves apt alone when nothing is missing, so that a second run needs no network.
install_packages() {
    local name wanted=("${PACKAGES[@]}" "${PI_PACKAGES[@]}") absent=() offered=()
    [[ $HOTSPOT != on ]] || wanted+=("${HOTSPOT_PACKAGES[@]}")
    for name in "${wanted[@]}"; do
        is_installed "$name" || absent+=("$name")
    done
    ((${#absent[@]})) || return 0
    step "Installing system packages"
    run apt-get update -qq
    for name in "${absent[@]}"; do
        if $DRY_RUN || [[ " ${PI_PACKAGES[*]} " != *" $name "* ]] || apt_offers "$name"; then
            offered+=("$name")
        else
            warn "this system offers no $name; 'sudo kaleidos-doctor' tells what that costs."
        fi
    done
    ((${#offered[@]})) || return 0
    # picamera2's recommendations are most of a desktop.
    run env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=120 "${offered[@]}"
}

create_user() {
    local group
    step "Setting up the user $ACCOUNT"
    if ! grep -qs "^$ACCOUNT:" "$ROOT/etc/passwd"; then
        run useradd --system --user-group --home-dir "$STATE" --shell /usr/sbin/nologin "$ACCOUNT"
    fi
    for group in "${DEVICE_GROUPS[@]}"; do
        # systemd would refuse to start a service that names a missing group.
        run groupadd --force --system "$group"
        run usermod --append --groups "$group" "$ACCOUNT"
    done
    run install -d -m 750 -o "$ACCOUNT" -g "$ACCOUNT" "$STATE"
}

# install_service FOLDER: takes the files from a release's own copy of systemd/.
install_service() {
    local entry name path mode
    for entry in "${SYSTEM_FILES[@]}"; do
        read -r name path mode <<<"$entry"
        write_file "$ROOT$path" "$mode" <"$1/$name"
    done
    run ln -sfn "$PREFIX/venv/bin/kaleidos" "$COMMAND_LINK"
    if systemd_is_running; then run systemctl daemon-reload; fi
    run systemctl enable --quiet kaleidos.service
}

remove_service() {
    local entry path was_running=false
    step "Removing the service"
    if kiosk_is_running; then was_running=true; fi
    if [[ -e $ROOT/etc/systemd/system/kaleidos.service ]]; then
        if systemd_is_running; then run systemctl stop kaleidos.service; fi
        run systemctl disable --quiet kaleidos.service
    fi
    for entry in "${SYSTEM_FILES[@]}"; do
        read -r _ path _ <<<"$entry"
        run rm -f "$ROOT$path"
    done
    run rm -f "$COMMAND_LINK"
    if systemd_is_running; then run systemctl daemon-reload; fi
    if $was_running; then run systemctl start getty@tty1.service; fi
}
