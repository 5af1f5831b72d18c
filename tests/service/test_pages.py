import re
from graphlib import TopologicalSorter

import pytest

from kiosk.errors import Flaw
from kiosk.game.effects import Refusal
from kiosk.rules.hand_ins import Stage
from kiosk.rules.rulings import Reason
from kiosk.rules.sheets import Problem, Status
from kiosk.service.pages import STATIC, page_text
from kiosk.text import LOCALES
from kiosk.words import LANGUAGES

SCRIPTS = "".join(path.read_text(encoding="utf-8") for path in STATIC.rglob("*.js"))


def blanks(language):
    text = (LOCALES / language / "phone.ftl").read_text(encoding="utf-8")
    messages = re.findall(r"^([\w-]+) = (.+)", text, re.MULTILINE)
    return {key: set(re.findall(r"\$(\w+)", message)) for key, message in messages}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_every_message_with_the_same_blanks(language):
    assert blanks(language) == blanks("en")
    for key, names in blanks("en").items():
        assert set(re.findall(r"{(\w+)}", page_text(language)[key])) == names


def test_every_message_that_a_script_asks_for_exists():
    asked = {*re.findall(r'"(phone-[\w-]+)"', SCRIPTS), *re.findall(r'\bt\("([\w-]+)"', SCRIPTS)}
    assert len(asked) > 60
    families = {"status": Status, "stage": Stage, "reason": Reason, "phone": Problem}
    for prefix, members in {**families, "phone-refused": Refusal, "phone-flaw": Flaw}.items():
        asked |= {f"{prefix}-{member}" for member in members}
    assert asked - page_text("en").keys() == set()


def test_the_scripts_have_no_import_cycle():
    def imports(path):
        names = re.findall(r'(?:from|^import) "(.+)";', path.read_text(encoding="utf-8"), re.M)
        return {(path.parent / name).resolve() for name in names}

    graph = {path.resolve(): imports(path) for path in STATIC.rglob("*.js")}
    assert set().union(*graph.values()) - graph.keys() == {STATIC.resolve() / "languages.js"}
    TopologicalSorter(graph).prepare()


def test_no_script_turns_text_into_markup():
    assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write", SCRIPTS)


def test_the_page_may_load_only_from_the_kiosk(serve, connect):
    client = connect(serve())
    del client.headers["Authorization"]
    page = client.get("/")
    assert page.headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert "--seat-11: #" in client.get("/static/palette.css").text
    font = client.get("/static/Rubik-Medium.ttf")
    assert client.get(font.url, headers={"If-None-Match": font.headers["ETag"]}).status_code == 304
    for path in ("/static/..%2Fapp.py", "/static/%2e%2e", "/text/..%2Fen", "/text/xx"):
        assert client.get(path).status_code in (401, 404)
