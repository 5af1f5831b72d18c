import base64

from kiosk.game import events
from kiosk.game.record import Phase
from kiosk.rules.sheets import Entry, Question
from tests.service.rig import HandTable

WORDS = [["cat", "cloud"], ["cot", "cow", "cloud"], ["crab", "cow"]]
DOUBT = Question(((1, 0),), (("cot",), ("cat",)))


def at_the_question(seated):
    table = HandTable(reveal="show", letters="BC")
    phones = seated(table)
    table.crops = {f"ink-{word}": word.encode() for words in WORDS for word in words}
    table.reveal([[Entry(word, crop=f"ink-{word}") for word in words] for words in WORDS], [DOUBT])
    return table, phones


def known_to(phone):
    """Every word that is anywhere in anything that the phone can ask for."""
    paths = ["table", "rounds/0", *(f"rounds/0/crops/{seat}" for seat in range(3))]
    paths += [f"rounds/0/offers/{seat}/{entry}" for seat in range(3) for entry in range(2)]
    told = " ".join(phone.get(f"/api/{path}").text for path in paths)
    return {word for words in WORDS for word in words if f'{word}"' in told}


def test_a_phone_gets_no_word_before_the_show_reaches_it(seated):
    table, (*_, cy) = at_the_question(seated)
    own = {"crab", "cow"}
    assert known_to(cy) == own | {"cot", "cat"}, "the handwriting of the question"
    assert [(w["status"], w["points"]) for w in cy.game()["latest"]["words"]] == [(None, 0)] * 2
    table.clock_s += 1
    table.submit(events.Hold())
    shown = set()
    while table.state.phase is Phase.SHOW:
        update = cy.get("/api/table").json()
        shown |= {slip["text"] for slip in update["show"]["slips"]}
        assert known_to(cy) == own | shown
        assert [side["total"] for side in update["game"]["standings"]] == [0, 0, 0]
        table.wait(9)
        table.wait(9)
    assert cy.game()["latest"]["points"] == [4, 5, 4]
    assert cy.get("/api/table").json()["show"] is None


def test_a_beat_comes_with_its_handwriting_and_how_far_it_has_played(seated):
    table, (ann, *_) = at_the_question(seated)
    table.clock_s += 1
    table.submit(events.Hold())
    while (first := ann.get("/api/table").json())["show"]["word"] != "cloud":
        table.wait(9)
    show = first["show"]
    assert [base64.b64decode(slip["jpeg"]) for slip in show["slips"]] == [b"cloud"] * 2
    assert [(side["before"], side["after"]) for side in show["scores"]] == [(3, 4), (0, 1), (0, 0)]
    assert (show["line"], show["sound"]) == ("2 of you!", "shared")
    table.wait(show["lands_s"] + 0.1)
    later = ann.get("/api/table").json()
    assert later["version"] == first["version"]
    assert later["show"]["elapsed_s"] == round(show["lands_s"] + 0.1, 3)
