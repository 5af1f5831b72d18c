import json
import os
import shutil
import sys
from contextlib import closing
from pathlib import Path

import cv2
import pytest

from kiosk.app.folder_game import FolderGame
from kiosk.app.session import Session
from kiosk.cli import main
from kiosk.demo.run import FastClock
from kiosk.game import events, flow
from kiosk.game.draft import StateDraft
from kiosk.game.moves import ArrivalsChanged, LetterDrawn, PhaseShown
from kiosk.game.record import Arrival, Phase
from kiosk.game.results import totals
from kiosk.game.reviewing.offers import offered
from kiosk.game.state import State
from kiosk.reading.reader import Reader
from kiosk.rules.hand_ins import Page
from kiosk.rules.settings import Settings
from kiosk.rules.sheets import Entry, Question, Reading, Sheet
from kiosk.samples import draw_kept_sheet, draw_sheet
from kiosk.store.games import Store
from kiosk.store.zipped import FILE
from tests.store.peeking import full_disk, history

HERE = Path(__file__).parent
RED = [["castle", "candle", "cloud"], ["mountain", "mirror"]]
BLUE = [["castle", "carpet", "camera"], ["mirror"]]


@pytest.fixture(autouse=True)
def in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def score(capsys, line):
    assert main(["score", "--json", *line.split()]) == 0
    return json.loads(capsys.readouterr().out)


def arguments(*lists):
    """Each list is its words, after any `NAME=`."""
    for number, each in enumerate(lists):
        name, equals, words = each.rpartition("=")
        Path(f"{number}.txt").write_text(words)
        yield f"{name}{equals}{number}.txt"


def typed(capsys, letter, *lists, options=""):
    line = f"--game game --letter {letter} {options} {' '.join(arguments(*lists))}"
    report = score(capsys, line)
    return each(report, "seat"), report["standings"]


def photo(name, rounds, seed, **options):
    cv2.imwrite(name, draw_kept_sheet(rounds, seed=seed, size=(1000, 1200), **options))


def each(report, field):
    return [sheet[field] for sheet in report["sheets"]]


def contents():
    """The games, and every file's name."""
    return history(Path("game")), {x for x in Path().rglob("*") if "sqlite3-" not in x.name}


def test_photos_are_seated_in_any_order_and_a_letter_can_be_given_again(capsys):
    photo("red1.jpg", RED[:1], 1)
    photo("blue1.jpg", BLUE[:1], 2)
    photo("red2.jpg", RED, 1, tilt_deg=180, ticked=["cloud"])
    photo("blue2.jpg", BLUE, 2)
    photo("back.jpg", [["moon"]], 3)
    assert score(capsys, "--game a/game --letter C red1.jpg blue1.jpg")["standings"] == [7, 7]

    report = score(capsys, "--game a/game --letter M blue2.jpg red2.jpg")
    assert (each(report, "seat"), report["standings"]) == ([1, 0], [11, 8])
    assert [(entry["text"], entry["status"]) for entry in report["sheets"][0]["entries"]] == [
        ("mirror", "shared"),
        *((text, "earlier_round") for text in BLUE[0]),
    ]

    report = score(capsys, "--game a/game --letter M back.jpg red2.jpg")
    assert (each(report, "seat"), report["standings"]) == ([1, 0], [13, 10])

    report = score(capsys, "--game a/game --letter C blue1.jpg blue1.jpg")
    assert (each(report, "seat"), each(report, "problem")) == ([1, 1], [None, "duplicate"])
    assert (each(report, "total"), report["standings"]) == ([7, 0], [13, 10])
    assert [entry["status"] for entry in report["sheets"][1]["entries"]] == ["repeat"] * 3


def test_a_mistyped_letter_is_put_right_by_the_same_sheets(capsys):
    for name, rounds, seed in (("red", RED, 1), ("blue", BLUE, 2)):
        photo(f"{name}1.jpg", rounds[:1], seed)
        photo(f"{name}2.jpg", rounds, seed)
    score(capsys, "--game game --letter C Red=red1.jpg Blue=blue1.jpg")
    assert main(["score", "--game", "game", "--letter", "C", "red2.jpg", "blue2.jpg"]) == 2
    assert "--letter M" in capsys.readouterr().err
    score(capsys, "--game game --letter N red2.jpg blue2.jpg")
    line = "score --json --game game --letter M Red=blue2.jpg red2.jpg"
    assert main(line.split()) == 0
    out, err = capsys.readouterr()
    assert (each(json.loads(out), "seat"), json.loads(out)["standings"]) == ([1, 0], [11, 8])
    assert "blue2.jpg is the sheet of Blue" in err


def test_one_photo_of_the_table_is_split_or_named(capsys):
    table = draw_sheet(["castle", "cloud"], seed=1, shift=(0.25, 0), zoom=0.7, tilt_deg=175)
    cv2.imwrite("all.jpg", draw_sheet(["castle"], seed=2, shift=(-0.25, 0), zoom=0.7, onto=table))
    report = score(capsys, "--letter C --split --annotate out.png all.jpg")
    assert (each(report, "source"), each(report, "total")) == (["all.jpg"] * 2, [1, 4])
    assert each(report, "problem") == [None, None]
    assert [entries[0]["box"][0] > 640 for entries in each(report, "entries")] == [False, True]
    assert each(score(capsys, "--letter C all.jpg"), "problem") == ["several_sheets"]

    Path("a.txt").touch()
    assert (
        main(["score", "--letter", "C", "--game", "g", "--split", *["a.txt"] * 11, "all.jpg"]) == 2
    )
    assert "all.jpg: too many" in capsys.readouterr().err
    assert not Path("g").exists()


def test_the_same_sheet_twice_is_named_and_counted_on_a_terminal(capsys, monkeypatch):
    photo("a.jpg", RED[:1], 1)
    photo("again.jpg", RED[:1], 1, tilt_deg=100, zoom=0.8)
    photo("blank.jpg", [], 1)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["score", "--json", "--letter", "C", "a.jpg", "again.jpg", *["blank.jpg"] * 2]) == 0
    out, err = capsys.readouterr()
    assert each(json.loads(out), "problem") == [None, "duplicate", None, None]
    assert "Reading 4 of 4" in err
    assert (err.split("\r")[-2].strip(), err.count("\n")) == ("", 0)


def test_lists_take_the_seats_left_over_unless_they_carry_on(capsys):
    assert typed(capsys, "C", "cat,cow", "cat") == ([0, 1], [4, 1])
    assert typed(capsys, "M", "mug", "cat,cow,map", "moon") == ([1, 0, 2], [7, 4, 3])
    assert typed(capsys, "T", "mug,tap") == ([1], [7, 7, 3])
    assert typed(capsys, "S", "3=sun") == ([2], [7, 7, 6])


def test_an_absent_player_shifts_nobody(capsys):
    typed(capsys, "C", "Anna=cat", "Ben=cow,cup", "Zoë=cat")
    assert main(["score", "--game", "game", "--letter", "M", *arguments("map", "mug")]) == 2
    assert "NAME=0.txt, with one of: Anna, Ben, Zoë" in capsys.readouterr().err
    assert typed(capsys, "M", "ZOE=map", "ben=mug", "Dora=mug") == ([2, 1, 3], [1, 7, 4, 1])
    assert main(["score", "--game", "game", "--letter", "S", *arguments("Anna=sun")]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert lines[-5:] == ["Standings", "7 Ben", "4 Anna", "4 Zoë", "1 Dora"]


@pytest.mark.parametrize(
    ("first", "second", "seats"),
    [
        (["cat", "cat"], ["cat,mug,map", "cat,moon"], [0, 1]),
        (["cat", "cat,cow"], ["cat,cow,mug,map,mat,mud", "cat,moon"], [1, 0]),
        (["cat", "cow"], ["Ben=cow,mug", "Anna=cat,map"], [1, 0]),
        (["cat", "cow"], ["Dora=mug", "map", "moon"], [2, 0, 1]),
        (["cat", "cow"], ["Anna=mug", "map"], [0, 1]),
        (["cat", "Ben=cow"], ["mug", "Anna=map"], [1, 0]),
        (["cat", "cow"], ["1=mug", "3=map"], [0, 2]),
        (["cat", "cow"], ["Player2=mug", "player1=map"], [1, 0]),
        (["Anna=cat", "Ben=cow"], ["2=mug"], [1]),
        (["Zoë=cat", "Юля=cow", "李=cup"], ["李=mug", "юля=map", "ZOE\u0308=mat"], [2, 1, 0]),
        (["cat", "cat"], ["cat,mug"], None),
        (["Anna=cat", "Ben=cow"], ["Dora=mug", "map"], None),
    ],
)
def test_a_list_gets_its_own_seat_or_the_call_is_refused(capsys, first, second, seats):
    typed(capsys, "C", *first)
    if seats:
        assert typed(capsys, "M", *second)[0] == seats
    else:
        assert main(["score", "--game", "game", "--letter", "M", *arguments(*second)]) == 2
        assert "whose is it" in capsys.readouterr().err


def test_a_round_that_has_words_of_its_own_was_not_mistyped(capsys):
    photo("red.jpg", [["castle", "cow"], ["mirror", "moon", "map"]], 2)
    score(capsys, "--game photos --letter C red.jpg")
    assert score(capsys, "--game photos --letter M red.jpg")["standings"] == [15]
    typed(capsys, "C", "cat,mug,map,moon")
    assert typed(capsys, "M", "cat,mug,map,moon")[1] == [12]


def test_a_list_may_be_given_again_with_the_next_rounds_words_on_it(capsys):
    typed(capsys, "C", "cat")
    assert typed(capsys, "C", "cat,cow,mug,map,moon")[1] == [6]


def test_a_mistyped_letter_does_not_make_one_word_of_a_row(capsys):
    typed(capsys, "X", "Anna=cat cow cup", "Ben=cat cow cup")
    assert typed(capsys, "C", "Anna=cat cow car")[1] == [5, 5]


def test_a_sheet_changes_seats_only_if_both_are_named_and_then_in_later_rounds_too(capsys):
    for name, rounds, seed in (("red", RED, 1), ("blue", BLUE, 2)):
        photo(f"{name}1.jpg", rounds[:1], seed)
        photo(f"{name}2.jpg", rounds, seed)
    score(capsys, "--game game --letter C Red=blue1.jpg Blue=red1.jpg")
    assert score(capsys, "--game game --letter M red2.jpg blue2.jpg")["standings"] == [8, 11]
    assert score(capsys, "--game game --letter C Red=red1.jpg")["standings"] == [8, 11]
    report = score(capsys, "--game game --letter C Red=red1.jpg Blue=blue1.jpg")
    assert report["standings"] == [11, 8]


def test_pages_are_one_list_and_a_retake_touches_one_seat(capsys):
    pages = "Anna=cat,cow", "Ben=cat", "Anna=cow,cup"
    assert typed(capsys, "C", *pages) == ([0, 1, 0], [7, 1])
    typed(capsys, "M", "Anna=map", "Ben=mug")
    assert typed(capsys, "C", "Ben=cup,car") == ([1], [10, 7])
    (game,), _ = history(Path("game"))
    assert [round_["points"] for round_ in game["rounds"]] == [[7, 4], [3, 3]]


def test_one_seat_may_play_every_letter_and_the_game_stays_open(capsys):
    for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ":
        standings = typed(capsys, letter, f"{letter}aab", options="--language it")[1]
    (game,), _ = history(Path("game"))
    assert (standings, game["totals"], game["finished"]) == ([78], [78], False)


def test_a_served_game_of_one_seat_can_be_followed_by_another(capsys):
    typed(capsys, "C", "Anna=cat")
    with closing(Store(Path("game"))) as store:
        draft = StateDraft(State(store.latest().game), 0)
    flow.new_game(draft)
    assert [seat.name for seat in draft.game.seats] == ["Anna", ""]


def test_a_served_game_answers_the_questions_of_any_round(capsys, monkeypatch):
    photo("red.jpg", [["cat"]], 1)
    doubt = Question(((0, 0),), (("cat",), ("cot",)), (0.6, 0.4))
    with monkeypatch.context() as patch:
        reading = Reading((Sheet((Entry("cat"),)), Sheet()), (doubt,))
        patch.setattr(Reader, "settle", lambda *_: reading)
        report = score(capsys, f"--game game --letter C red.jpg {next(arguments('cot'))}")
    assert [sheet["entries"][0]["question"] for sheet in report["sheets"]] == [1, None]
    assert typed(capsys, "M", "map", "mug")[1] == [6, 6]
    clock = FastClock()
    with closing(Session(Store(Path("game")), Reader(), Settings(), clock=clock)) as session:
        clock.now_s += 9
        session.submit(events.Tap())
        session.pump()
        offer = next(x for x in offered(session.state.game, 0, (0, 0)) if x.words == ("cot",))
        taken = session.submit(events.OfferTaken(0, (0, 0), offer.key))
        session.pump()
        assert (taken.result(), totals(session.state.game)) == (None, [4, 4])
    assert typed(capsys, "T", "tap", "toy")[1] == [7, 7]


def test_a_round_is_not_reported_while_the_table_has_a_question_about_a_sheet(capsys):
    typed(capsys, "C", "Anna=cat", "Ben=cow")
    stray = Arrival("stray", 1, paper="stray", is_displaced=True, page=Page("stray"))
    with closing(Store(Path("game"))) as store:
        store.game_id = 1
        store.append([LetterDrawn("M"), PhaseShown(Phase.HAND_IN, 0), ArrivalsChanged((stray,))])
    assert main(["score", "--game", "game", "--letter", "M", *arguments("Anna=map")]) == 2
    assert "has yet to answer" in capsys.readouterr().err


def test_a_game_that_the_table_has_ended_keeps_its_points(capsys):
    typed(capsys, "C", "cat")
    with closing(Store(Path("game"))) as store:
        store.game_id = 1
        store.append([PhaseShown(Phase.FINISHED)])
    assert main(["score", "--game", "game", "--letter", "C", *arguments("cow,cup")]) == 2
    assert "its game is over" in capsys.readouterr().err


def test_the_zip_of_version_0_1_is_migrated_with_its_points_and_its_sheets(capsys, monkeypatch):
    """93fe49c made the archive, of a list and a photo, and then three lists. It is frozen."""
    Path("game").mkdir()
    shutil.copy(HERE / FILE, "game")
    with monkeypatch.context() as patch:
        patch.setattr("kiosk.rules.scoring.initial", lambda *_: "Z")
        assert history(Path("game"))[0][0]["totals"] == [8, 4, 4]
    assert [path.name for path in Path("game").iterdir()] == [FILE]
    for _ in ("migrated, but cut off before the archive was renamed", "once more"):
        shutil.copy(HERE / FILE, "game")
        assert len(history(Path("game"))[0]) == 1
        Store(Path("game")).close()
    (listed,) = arguments("tap,toy,mountain,map")
    shutil.copy(HERE / "kaleidos-game-next.jpg", "red.jpg")
    report = score(capsys, f"--game game --letter M red.jpg {listed}")
    assert (each(report, "seat"), report["standings"]) == ([1, 2], [8, 5, 8])
    statuses = [entry["status"] for entry in report["sheets"][0]["entries"]]
    assert statuses == ["shared", "earlier_round", "earlier_round"]
    assert (len(history(Path("game"))[0]), Path("game", FILE).exists()) == (1, False)


def test_a_clock_before_1980_does_no_harm(capsys, monkeypatch):
    photo("red.jpg", RED[:1], 1)
    os.utime("red.jpg", (0, 0))
    monkeypatch.setattr("time.time", lambda: 60.0)
    for _ in range(2):
        assert score(capsys, "--game game --letter C red.jpg")["standings"] == [9]


def test_a_game_keeps_its_language(capsys):
    typed(capsys, "C", "cane", "casa", options="--language it")
    assert typed(capsys, "G", "gatto", "gatti")[1] == [4, 4]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--game photos 0.txt", "photos: not a game"),
        ("--game broken 0.txt", "broken: not a game"),
        ("--game 0.txt 0.txt", "0.txt: it is not a folder"),
        ("--game 0.txt/game 0.txt", "0.txt is not a folder"),
        ("--game= 0.txt", "--game"),
        ("--game game --earlier B 0.txt", "--earlier"),
        ("--game game --language fr 0.txt", "--language"),
        ("--game game" + " 0.txt" * 12 + " 1.txt", "1.txt: too many"),
        ("--game new 0.txt lost.jpg", "lost.jpg"),
        ("--game game 1.txt Anna=", "file is missing"),
        ("--game game --letter C 1=next.txt", "new words begin with T"),
        ("--game game --letter C 1=0.txt 2=1.txt", "new words begin with S"),
    ],
)
def test_a_refusal_changes_nothing(capsys, line, cause):
    typed(capsys, "C", "cat", "cow")
    typed(capsys, "S", "sun", "sea")
    for path in (Path("photos/a.jpg"), Path("broken", FILE)):
        path.parent.mkdir()
        path.write_bytes((HERE / FILE).read_bytes()[:-9])
    Path("next.txt").write_text("tap,toy")
    before = contents()
    assert main(["score", "--letter", "M", *line.split()]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), contents()) == ("", 1, before)
    assert cause in err


def test_a_round_that_the_disk_refuses_is_not_reported_as_scored(capsys):
    typed(capsys, "C", "cat")
    line = ["score", "--game", "game", "--letter", "M", *arguments("map")]
    with full_disk():
        assert main(line) == 2
    assert "cannot be saved" in capsys.readouterr().err
    assert typed(capsys, "T", "tap")[1] == [6]


def test_a_call_is_refused_while_another_has_the_folder(capsys):
    typed(capsys, "C", "cat")
    with closing(FolderGame(Path("game"), None)):
        assert main(["score", "--game", "game", "--letter", "M", *arguments("map")]) == 2
    assert "another kaleidos" in capsys.readouterr().err
