from dataclasses import replace

from benchmarks.gallery import INVITATION
from kiosk.game import events, machine
from kiosk.game.menus import current_menu
from tests.screen.test_painter import SMALL, _decoded, texts

HOST_URL = "http://10.42.0.1:8080/host#Xq3vN0aKd8ZrT5mWb2Lc"


def test_the_hosts_code_is_shown_only_when_it_is_asked_for(moments):
    invitation = replace(INVITATION, host_url=HOST_URL)
    for name in ("lobby-phones", "menu-phones"):
        moment = replace(moments[name], invitation=invitation)
        assert HOST_URL not in _decoded(moment, SMALL) | set(texts(moment))
    labels = [item.label.key for item in current_menu(moment.state).items]
    state, _ = machine.step(moment.state, events.Pick(labels.index("host-link")), moment.now_s)
    assert _decoded(replace(moment, state=state), SMALL) == {HOST_URL}
