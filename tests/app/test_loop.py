import threading

import cv2
import pygame
import pytest

from hardware.missing import Fault, MissingPart
from kiosk.app.folder_camera import FolderCamera, small
from kiosk.game import events
from kiosk.game.menus import current_menu
from kiosk.game.record import Phase
from kiosk.game.state import Topic
from kiosk.reading.reader import Reader
from kiosk.rules.hand_ins import Stage
from kiosk.samples import draw_table
from kiosk.screen.faults import cause_and_fix
from kiosk.screen.painter import Painter
from kiosk.store.album import Album
from tests.app.rig import READER, Rig
from tests.store.peeking import full_disk, latest_on_disk


def pictures(folder):
    names = [path.name for path in folder.glob("photos/*/*.jpg")]
    return sum(name.startswith("sheet-") for name in names), len(names)


def pick(rig, *keys):
    rig.key(pygame.K_m)
    if rig.state.menus[-1].topic is Topic.WORDS:
        keys = ("menu-title", *keys)
    for key in keys:
        known = [item.label.key for item in current_menu(rig.state).items]
        rig.session.submit(events.Pick(known.index(key)))
        rig.run(1)


def test_sheets_from_a_folder_are_taken_without_a_press_and_deleted_afterwards(tmp_path, photos):
    with Rig(tmp_path, camera=FolderCamera(photos[0].parent)) as rig:
        rig.write()
        rig.run(5)
        assert (rig.state.phase, rig.game.round.points) == (Phase.SHARED, (7, 4))
        assert pictures(tmp_path) == (2, 9)
        rig.tap(4)
        assert (rig.state.phase, pictures(tmp_path)) == (Phase.FINISHED, (0, 7))
        rig.tap_until(Phase.LOBBY)
        assert pictures(tmp_path) == (0, 0)
        assert rig.session.store.prior("en", 1)["castle"] == 2


def test_photos_are_kept_by_a_setting(tmp_path, photos):
    with Rig(tmp_path, keep_photos=True) as rig:
        rig.write()
        rig.drop(*photos)
        rig.tap_until(Phase.LOBBY)
        assert (rig.state.phase, pictures(tmp_path)[0]) == (Phase.LOBBY, 2)


def test_reading_is_off_the_displays_thread_and_knows_the_accepted_words(
    tmp_path, photos, monkeypatch
):
    monkeypatch.setattr("kiosk.game.flow.PICTURES", 1)
    seen = []

    class Spy(Reader):
        def scan_new(self, sight, context, earlier):
            seen.append((threading.current_thread(), dict(context.prior)))
            return READER.scan_new(sight, context, earlier)

    with Rig(tmp_path, reader=Spy()) as rig:
        for _ in range(2):
            rig.write()
            rig.drop(*photos)
            rig.tap_until(Phase.LOBBY)
    assert threading.main_thread() not in [thread for thread, _ in seen]
    assert [prior.get("camel") for _, prior in seen] == [None, None, 1, 1]


def test_one_sheet_is_not_taken_twice_even_after_a_restart(tmp_path, photos):
    with Rig(tmp_path) as rig:
        rig.write()
        rig.drop(photos[0])
    with Rig(tmp_path) as rig:
        assert rig.state.phase is Phase.RESUME
        rig.tap()
        rig.drop(photos[0])
        assert (rig.game.seat, rig.state.notice.text.key) == (1, "notice-same-sheet")
        rig.drop(photos[1])
        assert rig.game.round.points == (7, 4)


def test_a_dropped_file_that_is_no_photo_is_named_and_costs_nothing(tmp_path):
    (tmp_path / "notes.jpg").write_text("hello")
    with Rig(tmp_path) as rig:
        rig.write()
        rig.drop(tmp_path / "notes.jpg")
        assert rig.game.seat == 0
        assert "notes.jpg" in dict(rig.state.notice.text.values)["cause"]


def test_the_ring_drains_and_is_dark_while_a_photo_is_taken(tmp_path, photos):
    class Spy(FolderCamera):
        def capture(self):
            during.append(set(rig.kiosk.parts.ring.colours))
            return super().capture()

    during, lit = [], []
    with Rig(tmp_path, camera=Spy(photos[0].parent), hourglass_s=40) as rig:
        rig.tap(3)
        for _ in range(3):
            rig.run(8, step_s=1)
            lit.append(sum(any(colour) for colour in rig.kiosk.parts.ring.colours))
        rig.run(25, step_s=0.5)
    assert lit[0] > lit[1] > lit[2] > 0
    assert during == [{(0, 0, 0)}] * 2


@pytest.mark.parametrize("failing", ["camera", "reader"])
def test_a_failing_part_means_scoring_by_hand(tmp_path, photos, failing):
    class DeadCamera(FolderCamera):
        def capture(self):
            raise MissingPart("camera", Fault.CAMERA_ENDED)

    class DeadReader(Reader):
        def scan_new(self, sight, context, earlier):
            raise MemoryError

    camera = (DeadCamera if failing == "camera" else FolderCamera)(photos[0].parent)
    with Rig(tmp_path, camera=camera, reader=DeadReader()) as rig:
        rig.write()
        rig.run(5)
        assert rig.state.phase is Phase.HAND_SCORE
        assert rig.game.round.seats_at(Stage.BY_HAND) == (0, 1)


def test_a_held_space_bar_opens_the_menu_through_the_mock_pin(tmp_path):
    with Rig(tmp_path) as rig:
        rig.key(pygame.K_SPACE, held_s=1.5)
        assert (rig.kiosk.parts.button.presses, rig.state.menus[0].topic) == (1, Topic.MAIN)


def test_a_click_on_the_hint_is_a_tap(tmp_path):
    with Rig(tmp_path) as rig:
        pygame.event.post(pygame.event.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=(200, 450)))
        rig.run(1)
        assert rig.state.phase is Phase.RULES


def test_an_idle_screen_draws_nothing(tmp_path):
    with Rig(tmp_path) as rig:
        rig.run(6)
        frames = rig.kiosk.moment_display.frames
        rig.run(30)
        assert rig.kiosk.moment_display.frames == frames


def test_what_listeners_see_is_stored_already(tmp_path):
    with Rig(tmp_path) as rig:
        rig.tap(3)
        agreed = []
        rig.session.subscribe(lambda: agreed.append(latest_on_disk(tmp_path) == rig.game))
        rig.run(8)
    assert len(agreed) > 5 and all(agreed)


def test_settings_are_remembered_until_the_file_changes_that_key(tmp_path):
    with Rig(tmp_path) as rig:
        pick(rig, "menu-settings", "setting-tie", "setting-hourglass_s", "menu-back")
        rig.session.submit(events.Pick(5))
        rig.session.submit(events.Pick(2))
        rig.run(1)
        assert (rig.game.settings.tie, rig.game.settings.hourglass_s) == ("falls", 20)
    with Rig(tmp_path) as rig:
        assert (rig.game.settings.tie, rig.game.settings.hourglass_s) == ("falls", 20)
    with Rig(tmp_path, hourglass_s=90) as rig:
        assert (rig.game.settings.tie, rig.game.settings.hourglass_s) == ("falls", 90)


def test_on_a_full_disk_the_game_goes_on_with_a_warning(tmp_path):
    with Rig(tmp_path) as rig:
        with full_disk():
            rig.write()
        assert rig.state.phase is Phase.HAND_IN
        assert "not being saved" in rig.texts()


def test_missing_parts_are_named_and_keys_still_play(tmp_path):
    with Rig(tmp_path, simulate=False) as rig:
        if not rig.kiosk.parts.missing:
            pytest.skip("this machine has every part")
        assert cause_and_fix(rig.kiosk.parts.missing[0])[1][:20] in rig.texts()
        rig.tap()
        assert rig.state.phase is Phase.RULES


def test_a_screen_that_cannot_be_drawn_does_not_end_the_game(tmp_path, monkeypatch):
    with Rig(tmp_path) as rig:
        monkeypatch.setattr(Painter, "draw", lambda *_: 1 / 0)
        rig.tap()
        assert rig.state.phase is Phase.RULES
        assert "could not be drawn" in rig.texts()


def test_the_self_test_opens_from_the_menu_and_a_hold_leaves_it(tmp_path):
    with Rig(tmp_path) as rig:
        pick(rig, "menu-more", "menu-doctor")
        assert "Kaleidos" not in rig.texts()
        rig.key(pygame.K_SPACE, held_s=1.5)
        assert "Kaleidos" in rig.texts()
        assert (rig.state.phase, rig.state.menus) == (Phase.LOBBY, ())


def test_keys_that_arrive_within_one_frame_each_see_the_one_before(tmp_path):
    with Rig(tmp_path) as rig:
        for key in (pygame.K_m, pygame.K_DOWN, pygame.K_RETURN):
            pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=key))
        rig.run(1)
        assert rig.state.menus[-1].topic is Topic.SET_UP


class Table:
    """A camera that sees whatever the test has put down, once the lobby has been left."""

    fault = None
    blurs = False
    watches = 0

    def __init__(self, view):
        self.view = view

    def close(self):
        pass

    def watch(self, on):
        self.watches += on

    def preview(self):
        return small(self.view) if self.watches > 1 else None

    def capture(self):
        return cv2.GaussianBlur(self.view, (0, 0), 12) if self.blurs else self.view


def test_a_sheet_whose_photo_was_blurred_is_not_taken_for_the_next_player(tmp_path, photos):
    camera = Table(cv2.imread(str(photos[0])))
    camera.blurs = True
    with Rig(tmp_path, camera=camera) as rig:
        rig.write()
        rig.run(1.25)
        camera.blurs = False
        rig.run(5)
        assert (rig.game.seat, rig.game.round.hand_ins[1].stage) == (1, Stage.WAITING)


def test_last_rounds_sheet_is_not_taken_until_the_view_changes(tmp_path, photos):
    first, second = (cv2.imread(str(path)) for path in photos)
    camera = Table(first)
    with Rig(tmp_path, camera=camera, letters="CD") as rig:
        rig.write()
        rig.run(3)
        camera.view = second
        rig.run(3)
        rig.tap_until(Phase.COUNT_IN)
        rig.run(12)
        assert (rig.game.seat, rig.kiosk.hand_in_camera.sight) == (0, "left_over")
        camera.view = first
        rig.run(3)
        assert rig.game.seat == 1


def test_a_blank_view_takes_a_second_tap(tmp_path):
    with Rig(tmp_path, camera=Table(draw_table())) as rig:
        rig.write()
        rig.run(1)
        rig.tap()
        assert (rig.game.seat, rig.state.notice.text.key) == (0, "notice-blank")
        rig.tap()
        assert rig.game.seat == 1


def test_the_space_bar_that_opens_the_keyboard_types_nothing(tmp_path):
    with Rig(tmp_path) as rig:
        pick(rig, "menu-players", "player")
        keys = [item.label.key for item in current_menu(rig.state).items]
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_SPACE))
        rig.run(0.25)
        rig.session.submit(events.Pick(keys.index("menu-name")))
        rig.run(0.25)
        for text in "A B":
            pygame.event.post(pygame.event.Event(pygame.TEXTINPUT, text=text))
        rig.run(0.25)
        assert current_menu(rig.state).typed == "AB"


def test_photos_are_deleted_at_the_next_start_if_the_power_went_first(
    tmp_path, photos, monkeypatch
):
    with Rig(tmp_path) as rig, monkeypatch.context() as patch:
        patch.setattr(Album, "clear", lambda album: None)
        rig.write()
        rig.drop(photos[0])
        pick(rig, "menu-more", "menu-new-game", "menu-new-game")
        assert pictures(tmp_path) == (1, 2)
    with Rig(tmp_path):
        assert pictures(tmp_path) == (0, 0)


def test_players_who_joined_are_still_there_after_a_restart(tmp_path):
    with Rig(tmp_path) as rig:
        rig.tap()
        pick(rig, "menu-players", "menu-add-player", "menu-back")
        rig.key(pygame.K_ESCAPE)
        pick(rig, "menu-more", "menu-new-game", "menu-new-game")
    with Rig(tmp_path) as rig:
        assert len(rig.game.seats) == 3


def test_the_table_can_insist_on_a_sheet_that_looks_like_another(tmp_path, photos):
    with Rig(tmp_path, camera=Table(cv2.imread(str(photos[0])))) as rig:
        rig.write()
        rig.run(5)
        assert rig.game.seat == 1
        pick(rig, "menu-take-for")
        assert rig.game.round.points == (3, 3)


def test_the_camera_starts_only_after_the_first_screen(tmp_path, monkeypatch):
    with Rig(tmp_path) as rig:
        kiosk, steps = rig.kiosk, []
        monkeypatch.setattr(kiosk.hand_in_camera, "update", lambda _: steps.append("camera"))
        monkeypatch.setattr(kiosk.moment_display, "show", lambda _: steps.append("screen"))
        monkeypatch.setattr(kiosk.phones, "update", lambda _: None)
        kiosk.run(lambda _: setattr(kiosk, "is_running", False))
    assert steps == ["screen", "camera", "screen"]
