#!/bin/bash
# Reads a sheet with the aarch64 wheels, on Debian's arm64 Python and numpy, under an emulated
# Cortex-A72: the Pi 4's processor, which lacks instructions that some wheels have used.
# It shows that they run, not how fast. Needs root, debootstrap, qemu-user-static and a network.
#
#   sudo scripts/pi/read_on_aarch64.sh bookworm|trixie
set -euo pipefail
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"
choose_release "${1:-}"
qemu=$(command -v qemu-aarch64-static) || fail "install qemu-user-static."
enter_sandbox "$@"
root=$WORK/root

say "Unpacking $RELEASE's arm64 Python"
# Unpacked but never configured, so nothing has to be registered with this computer's kernel.
debootstrap --foreign --arch=arm64 --variant=minbase --include=python3,python3-numpy \
    "$RELEASE" "$root" "$(debian_mirror)" >"$WORK/debootstrap.log" ||
    fail "$(tail -n 5 "$WORK/debootstrap.log")"
for package in "$root"/var/cache/apt/archives/*.deb; do
    dpkg-deb --fsys-tarfile "$package" | tar -C "$root" --keep-directory-symlink -x
done
cp "$qemu" "$root/qemu-aarch64"
mount_proc
mount -t sysfs -o ro sysfs "$root/sys"
# Libraries choose their instructions by this file, so it describes a Pi 4's cores.
for ((core = 0; core < $(nproc --all); core++)); do
    printf '%s\t: %s\n' processor "$core" Features "fp asimd evtstrm crc32 cpuid" \
        "CPU implementer" 0x41 "CPU architecture" 8 "CPU variant" 0x0 "CPU part" 0xd08 \
        "CPU revision" 3
    echo
done >"$WORK/cpuinfo"
mount --bind "$WORK/cpuinfo" "$root/proc/cpuinfo"

say "Installing the aarch64 wheels"
platforms=(--platform manylinux2014_aarch64)
for ((minor = 17; minor <= GLIBC_MINOR; minor++)); do
    platforms+=(--platform "manylinux_2_${minor}_aarch64")
done
copy_checkout "$WORK/src"
python3 -m pip install --quiet --no-compile --root-user-action=ignore --target "$root/wheels" \
    --only-binary=:all: --python-version "$PYTHON_VERSION" "${platforms[@]}" --no-warn-conflicts \
    --constraint "$CONSTRAINTS" "numpy==$NUMPY_VERSION" "$WORK/src"
# On a Pi, numpy is apt's.
rm -r "$root"/wheels/numpy*

emulated_python() {
    local libraries=/usr/lib/aarch64-linux-gnu
    inside /qemu-aarch64 -cpu cortex-a72 -E PYTHONPATH=/wheels \
        -E "LD_LIBRARY_PATH=$libraries/blas:$libraries/lapack" /usr/bin/python3 "$@"
}

say "Drawing a sheet"
emulated_python -c '
import platform, cv2, numpy, onnxruntime, pygame
from kiosk.samples import draw_sheet
cv2.imwrite("/sheet.jpg", draw_sheet(["candle", "chair", "cloud", "crown"], seed=1))
print(platform.machine(), "Python", platform.python_version(), end="")
print("", *(f"{m.__name__} {m.__version__}" for m in (numpy, cv2, onnxruntime)), sep=", ")'

say "Reading it"
# This root has no Tesseract to fall back on, so only onnxruntime can give the words.
emulated_python -m kiosk read --letter C --json /sheet.jpg | python3 -c '
import json, sys
words = [entry["text"] for entry in json.load(sys.stdin)["entries"]]
print(*words)
sys.exit(0 if words == ["candle", "chair", "cloud", "crown"] else "These are not the words drawn.")'
echo "1 passed, 0 failed"
