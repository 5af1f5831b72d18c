import configparser
import re
import runpy
import stat
import tomllib

import pytest

from kiosk.config import default_file, load_config
from tests.systemd.conftest import SYSTEMD

PROFILE = "etc/NetworkManager/system-connections/kaleidos-hotspot.nmconnection"
CONFIG = "etc/kaleidos/config.toml"
HOSTS = '# Café\n[phones]\nenabled = false\nport = 9000 # mine\n# wifi_name = ""\n\n[ring]\nenabled = false\n'  # noqa: E501
ADD = "check_hotspot_options; add_hotspot"

with_phones = runpy.run_path(str(SYSTEMD / "set_phones.py"))["with_phones"]


def profile(scratch):
    parser = configparser.ConfigParser()
    parser.read_string(scratch.read(PROFILE))
    return parser


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_profile_and_the_configuration_agree_and_nothing_else_changes(scratch, encoding):
    scratch.write(CONFIG, HOSTS.encode(encoding))
    (scratch.root / CONFIG).chmod(0o640)
    scratch.steps(f"COUNTRY=IT; {ADD}")
    wifi = profile(scratch)
    password = wifi["wifi-security"]["psk"]
    assert re.fullmatch("[a-z2-9]{12}", password)
    assert (wifi["wifi"]["mode"], wifi["wifi"]["ssid"]) == ("ap", "Kaleidos")
    assert tomllib.loads(scratch.read(CONFIG)) == {
        "phones": {
            "enabled": True,
            "port": 9000,
            "wifi_name": "Kaleidos",
            "wifi_password": password,
        },
        "ring": {"enabled": False},
    }
    assert "# Café\n" in scratch.read(CONFIG) and "port = 9000 # mine\n" in scratch.read(CONFIG)
    modes = [stat.S_IMODE((scratch.root / name).stat().st_mode) for name in (PROFILE, CONFIG)]
    assert modes == [0o600, 0o640]


def test_a_second_run_keeps_all_and_removal_forgets_the_password(scratch):
    scratch.write(CONFIG, HOSTS)
    scratch.steps(f"COUNTRY=IT WIFI_NAME='Game night'; {ADD}")
    once, first = scratch.tree(), profile(scratch)["wifi-security"]["psk"]
    scratch.steps(ADD)
    assert scratch.tree() == once
    scratch.steps("remove_hotspot")
    assert not (scratch.root / PROFILE).exists()
    assert tomllib.loads(scratch.read(CONFIG))["phones"] == {"enabled": True, "port": 9000}
    scratch.steps(ADD)
    assert profile(scratch)["wifi-security"]["psk"] != first


def test_the_kiosk_reads_its_own_default_file_with_the_hotspot_in_it(scratch):
    scratch.write(CONFIG, default_file())
    scratch.steps(f"COUNTRY=IT; {ADD}")
    phones = load_config(scratch.root / CONFIG).phones
    assert (phones.enabled, phones.host, phones.wifi_name) == (True, "0.0.0.0", "Kaleidos")
    assert phones.wifi_password == profile(scratch)["wifi-security"]["psk"]


def test_the_country_is_replaced_and_the_radio_unblocked(scratch):
    scratch.write(CONFIG, "")
    scratch.write("boot/firmware/cmdline.txt", "a cfg80211.ieee80211_regdom=GB b\n")
    scratch.stub("raspi-config")
    (scratch.root / "usr/bin").symlink_to(scratch.programs)
    scratch.steps(f"COUNTRY=IT; {ADD}")
    assert scratch.read("boot/firmware/cmdline.txt") == "a b cfg80211.ieee80211_regdom=IT\n"
    assert scratch.log.read_text() == "raspi-config nonint do_wifi_country IT\n"


@pytest.mark.parametrize("text", ["phones = { port = 1 }\n", "phones.port = 1\n", "[phones\n"])
def test_a_configuration_that_cannot_be_edited_safely_is_left_alone(scratch, text):
    scratch.write(CONFIG, text)
    before = scratch.tree()
    assert "config.toml" in scratch.steps(f"COUNTRY=IT; {ADD}", status=2).stderr
    assert scratch.tree() == before


@pytest.mark.parametrize(
    ("text", "edited"),
    [
        ("[a]\nx = 1", "[a]\nx = 1\n\n[phones]\nenabled = true\n"),
        ("[ phones ] # p\r\nenabled=false\r\n", "[ phones ] # p\r\nenabled = true\r\n"),
        ("[Phones]\nENABLED = false\n", "[Phones]\nenabled = true\n"),
        ("[phones]\n# enabled = false\n", "[phones]\n# enabled = false\nenabled = true\n"),
    ],
)
def test_keys_go_where_a_person_would_put_them(text, edited):
    assert with_phones(text, {"enabled": True}) == edited
