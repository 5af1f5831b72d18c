# shellcheck shell=bash
# Each version is built and tried in a folder of its own. Only then does the link $PREFIX/venv
# move to it, so an upgrade that fails or is cut short leaves the working kiosk in place.

RELEASES=$PREFIX/releases
GAMES=(kaleidos.{sqlite3,sqlite3-wal,sqlite3-shm,backup,backup-journal,progress})
OLD_RELEASE=
NEW_RELEASE=
GAMES_COPIED=false

system_numpy() { "$PYTHON" -I -c 'import numpy; print(numpy.__version__)'; }

# Changes whenever building again could give another result.
fingerprint() {
    {
        (cd "$SOURCE" && find pyproject.toml kiosk hardware systemd -type f \
            -not -path '*/__pycache__/*' -print0 | LC_ALL=C sort -z | xargs -0 sha256sum)
        "$PYTHON" --version
        system_numpy
    } 2>&1 | sha256sum | cut -c1-16
}

prepare_release() {
    local wanted
    wanted=$(fingerprint) || $DRY_RUN
    [[ ! -e $PREFIX/venv ]] || OLD_RELEASE=$(readlink "$PREFIX/venv")
    if [[ $OLD_RELEASE == "$RELEASES/$wanted".* ]]; then
        step "This version is installed already; trying it"
        if try_release "$OLD_RELEASE"; then
            NEW_RELEASE=$OLD_RELEASE
            check_config
            return
        fi
    fi
    NEW_RELEASE=$RELEASES/$wanted.$(printf %x "$SRANDOM")
    trap discard_unused_release EXIT
    step "Building the kiosk in $NEW_RELEASE (several minutes on a Pi)"
    build_release
    step "Trying it"
    try_release "$NEW_RELEASE"
    check_config
}

build_release() {
    local numpy="the system's"
    $DRY_RUN || numpy=$(system_numpy)
    run "$PYTHON" -m venv --system-site-packages "$NEW_RELEASE"
    run cp -r --no-preserve=mode "$HERE" "$NEW_RELEASE/systemd"
    # apt's picamera2 is compiled against apt's numpy, and breaks beside any other.
    run "$NEW_RELEASE/bin/python" -m pip install --quiet --no-cache-dir --only-binary=:all: \
        --no-warn-conflicts --constraint "$HERE/constraints.txt" "numpy==$numpy" "$SOURCE"
}

as_kiosk() { run runuser -u "$ACCOUNT" -- "$@"; }

try_release() { as_kiosk "$1/bin/python" -I -m kiosk.doctor.release; }

check_config() {
    [[ -e $CONFIG ]] || return 0
    # An editor or a copy may have left it with another owner.
    run chown "root:$ACCOUNT" "$CONFIG"
    run chmod 640 "$CONFIG"
    as_kiosk "$NEW_RELEASE/bin/python" -I -m kiosk.doctor.release --config "$CONFIG"
}

write_default_config() {
    local defaults=
    [[ ! -e $CONFIG ]] || return 0
    step "Writing $CONFIG"
    $DRY_RUN || defaults=$("$NEW_RELEASE/bin/python" -I -m kiosk.config)
    # Not for everyone to read: it may come to hold the Wi-Fi's password.
    write_file "$CONFIG" 640 <<<"$defaults"
    run chown "root:$ACCOUNT" "$CONFIG"
}

switch_to() {
    run ln -sfn "$1" "$PREFIX/venv.new"
    run sync --file-system "$PREFIX"
    run mv -fT "$PREFIX/venv.new" "$PREFIX/venv"
    if $DRY_RUN; then install_service "$HERE"; else install_service "$1/systemd"; fi
}

# A new version may migrate the games to a format that the old one refuses.
copy_games() {
    local file copy=$STATE/before-upgrade
    [[ -e $STATE/${GAMES[0]} ]] || return 0
    step "Copying the saved games to $copy"
    run rm -rf "$copy" && run mkdir "$copy" || return
    for file in "${GAMES[@]}"; do
        [[ ! -e $STATE/$file ]] || run cp -a "$STATE/$file" "$copy/" || return
    done
    GAMES_COPIED=true
}

put_games_back() {
    local file copy=$STATE/before-upgrade
    $GAMES_COPIED || return 0
    for file in "${GAMES[@]}"; do
        [[ ! -e $STATE/$file ]] || run mv -fT "$STATE/$file" "$copy/failed-$file"
        [[ ! -e $copy/$file ]] || run mv -fT "$copy/$file" "$STATE/$file"
    done
}

# A first start waits for the reboot: it would take the terminal that the host may be typing in.
activate_release() {
    local was_running=false
    if kiosk_is_running; then was_running=true; fi
    if [[ -n $OLD_RELEASE && $OLD_RELEASE != "$NEW_RELEASE" ]]; then
        if $was_running; then run systemctl stop kaleidos.service; fi
        if ! copy_games; then
            warn "the saved games could not be copied. Is the card full?"
            if $was_running; then run systemctl restart kaleidos.service; fi
            exit 1
        fi
    fi
    step "Installing the service"
    switch_to "$NEW_RELEASE"
    if $was_running && ! run systemctl restart kaleidos.service; then
        warn "the kiosk did not start: see 'journalctl -u kaleidos'."
        if [[ -n $OLD_RELEASE ]]; then
            run systemctl stop kaleidos.service
            put_games_back
            switch_to "$OLD_RELEASE"
            run systemctl restart kaleidos.service
        fi
        exit 1
    fi
    run rm -rf "$PREFIX/docs"
    if [[ -d $SOURCE/docs ]]; then run cp -r --no-preserve=mode "$SOURCE/docs" "$PREFIX/docs"; fi
    remove_other_releases
}

remove_other_releases() {
    local release
    for release in "$RELEASES"/*; do
        if [[ -d $release && $release != "$NEW_RELEASE" ]]; then run rm -rf "$release"; fi
    done
}

discard_unused_release() {
    if $DRY_RUN || [[ $(readlink "$PREFIX/venv") == "$NEW_RELEASE" ]]; then return; fi
    rm -rf "$NEW_RELEASE"
    if [[ -n $OLD_RELEASE ]]; then
        warn "the upgrade failed; the version that was installed before stays in place."
    else
        warn "the installation failed. Put the cause above right, then run this again."
    fi
}
