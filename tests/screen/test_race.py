from kiosk.game.results import Standing
from kiosk.screen.views.finish import leads


def test_the_chart_shows_who_overtook_whom():
    sides = [Standing(1, (0,), None, (10, 16)), Standing(2, (1,), None, (12, 10))]
    assert leads(sides) == [[0, -1, 2], [0, 1, -2]]
