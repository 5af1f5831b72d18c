# shellcheck shell=bash disable=SC2153
# Edits to config.txt and cmdline.txt. Each file is copied aside before every change.

BOOT=$ROOT/boot/firmware
BLOCK_BEGIN="# BEGIN kaleidos"
BLOCK_END="# END kaleidos"
# No blanking, and no cursor blinking through.
KERNEL_OPTIONS=(consoleblank=0 vt.global_cursor_default=0)
ADDED_OPTIONS=$PREFIX/added-kernel-options

boot_block() {
    cat <<END
$BLOCK_BEGIN
[all]
dtparam=spi=on
# The Pi 4's SPI clock follows its core clock, and the LED ring needs it steady.
[pi4]
core_freq=500
core_freq_min=500
[all]
$BLOCK_END
END
}

has_boot_files() { [[ -f $BOOT/config.txt && -f $BOOT/cmdline.txt ]]; }

check_boot_files() {
    local marks
    has_boot_files || return 0
    marks=$(tr -d '\r' <"$BOOT/config.txt" | grep -Fx -e "$BLOCK_BEGIN" -e "$BLOCK_END" || true)
    if [[ -n $marks && $marks != "$BLOCK_BEGIN"$'\n'"$BLOCK_END" ]]; then
        refuse "$BOOT/config.txt must have both '$BLOCK_BEGIN' and '$BLOCK_END' once, or neither."
    fi
}

# replace_boot_file NAME TEXT. Line ends alone are no reason to write.
replace_boot_file() {
    local path=$BOOT/$1 number=1
    [[ $(tr -d '\r' <"$path") != "${2//$'\r'/}" ]] || return 0
    while [[ -e $path.kaleidos-$number ]]; do number=$((number + 1)); done
    step "Editing $path (backup: $1.kaleidos-$number)"
    run cp "$path" "$path.kaleidos-$number"
    run sync "$path.kaleidos-$number"
    write_file "$path" 755 <<<"$2"
    # shellcheck disable=SC2034
    REBOOT_NEEDED=true
}

# Prints config.txt with TEXT in the place of the kiosk's block, or at the end if it has none.
with_block() {
    local line inside=false placed=false just_removed=false
    while IFS= read -r line || [[ -n $line ]]; do
        # The block ended in [all], and lines that the host has added below it rely on that.
        if $just_removed; then echo "[all]"; fi
        just_removed=false
        [[ ${line%$'\r'} != "$BLOCK_BEGIN" ]] || inside=true
        $inside || printf '%s\n' "$line"
        if [[ ${line%$'\r'} == "$BLOCK_END" ]]; then
            inside=false placed=true
            if [[ -n $1 ]]; then printf '%s\n' "$1"; else just_removed=true; fi
        fi
    done <"$BOOT/config.txt"
    $placed || printf '%s\n' "$1"
}

# The firmware reads only the first line of cmdline.txt, so only that one is edited.
kernel_line() { head -n 1 "$BOOT/cmdline.txt" | tr -d '\r'; }

set_kernel_line() {
    replace_boot_file cmdline.txt "$(printf '%s\n' "$1" && tail -n +2 "$BOOT/cmdline.txt")"
}

without_option() {
    local line=" $1 "
    line=${line//" $2 "/ }
    printf '%s\n' "${line:1:-1}"
}

configure_boot() {
    local line option added=()
    if ! has_boot_files; then
        warn "$BOOT has no config.txt and cmdline.txt, so SPI was not switched on."
        return
    fi
    replace_boot_file config.txt "$(with_block "$(boot_block)")"
    line=$(kernel_line)
    for option in "${KERNEL_OPTIONS[@]}"; do
        [[ " $line" == *" ${option%%=*}="* ]] || added+=("$option")
    done
    ((${#added[@]})) || return 0
    write_file "$ADDED_OPTIONS" 644 <<<"$(cat "$ADDED_OPTIONS" 2>/dev/null) ${added[*]}"
    set_kernel_line "$line ${added[*]}"
}

# Takes out what was added, rather than restoring a backup: the host's later edits stay.
restore_boot() {
    local line option added=()
    has_boot_files || return 0
    replace_boot_file config.txt "$(with_block "")"
    [[ ! -f $ADDED_OPTIONS ]] || read -ra added <"$ADDED_OPTIONS"
    line=$(kernel_line)
    for option in "${added[@]}"; do line=$(without_option "$line" "$option"); done
    set_kernel_line "$line"
}
