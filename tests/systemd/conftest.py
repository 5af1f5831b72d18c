"""A scratch root that looks like a fresh Raspberry Pi OS, and ways to run the installer on it."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.hardware.rig import fake_program, require

SYSTEMD = Path(__file__).parents[2] / "systemd"
CONFIG_TXT = "#dtparam=spi=on\ncamera_auto_detect=1\n\n[cm5]\ndtoverlay=dwc2,dr_mode=host\n"
CMDLINE_TXT = "console=tty1 root=PARTUUID=0a1b2c3d-02 rootwait\n"
# Whatever could change the computer that runs the tests only writes down that it was called.
STUBS = ("apt-get", "systemctl", "useradd", "usermod", "groupadd", "runuser", "chown", "nmcli")


class Scratch:
    def __init__(self, folder):
        self.root, self.programs, self.log = folder / "root", folder / "bin", folder / "calls"
        self.write("etc/os-release", "VERSION_CODENAME=bookworm\n")
        self.write("boot/firmware/config.txt", CONFIG_TXT)
        self.write("boot/firmware/cmdline.txt", CMDLINE_TXT)
        self.write("usr/share/zoneinfo/iso3166.tab", "GB\tBritain (UK)\nIT\tItaly\n")
        (self.root / "usr/local/bin").mkdir(parents=True)
        self.log.touch()
        for name in STUBS:
            self.stub(name)

    def stub(self, name, script=""):
        fake_program(self.programs, name, f'echo {name} "$@" >> "{self.log}"\n{script}')

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_bytes(text.encode() if isinstance(text, str) else text)

    def read(self, name):
        return (self.root / name).read_bytes().decode()

    def tree(self):
        return {path: path.is_file() and path.read_bytes() for path in self.root.rglob("*")}

    def installer(self, *options):
        return self._run(SYSTEMD / "install.sh", *options)

    def steps(self, script, status=0):
        """Run some of the installer's own functions for real."""
        prelude = 'set -euo pipefail; HERE=$0; for part in common system release boot hotspot; do source "$HERE/steps/$part.sh"; done'  # noqa: E501
        done = self._run("bash", "-c", f"{prelude}; {script}", SYSTEMD)
        assert done.returncode == status, done.stderr
        return done

    def _run(self, *command):
        env = {"KALEIDOS_ROOT": str(self.root), "PATH": f"{self.programs}:{os.defpath}"}
        return subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)


@pytest.fixture
def scratch(tmp_path):
    require("dpkg")
    return Scratch(tmp_path)
