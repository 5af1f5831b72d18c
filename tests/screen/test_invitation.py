from dataclasses import replace

import pytest

from kiosk.screen.moment import Invitation
from tests.screen.looking import draw


@pytest.mark.parametrize("name", ["lobby-phones", "menu-phones"])
def test_android_is_warned_beside_the_codes_of_the_kiosks_wifi_only(moments, name):
    def warns(moment):
        return any("mobile data" in label.text for label in draw(moment, (800, 480))[1].labels)

    assert warns(moments[name])
    assert not warns(replace(moments[name], invitation=Invitation("http://192.168.1.9:8080/#t")))
