"""What docs/developers/python.md promises as released. Lines may be added, never changed."""

import inspect
import re
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

RELEASED = {
    "kiosk.reading.reader": """Reader(*,engine=,model=,threads=) Reader.load(self)
        Reader.scan(self,photo,context) Reader.settle(self,sheets,context)""",
    "kiosk.reading.context": "RoundContext(letter,earlier=,language=,prior=)",
    "kiosk.reading.photo": """Photo(pixels,scale=) open_photo(path) decode_photo(data,name)
        photo_from_frame(bgr) check_photo(path) encode_photo(photo)""",
    "kiosk.words": """LANGUAGES get_language(code) Language(code,name,deck,hard_letters,articles)
        load_lexicon(language) Lexicon(language,lines) Lexicon.lookup(self,text)
        Lexicon.starting_with(self,letter) Lexicon.spelt(self,text) Lexicon.keyed(self,key)
        Lexicon.keys(self,prefix) Word(text,zipf,noun,offensive) is_offensive(text,language)
        same_word(first,second,language) group_words(texts,language) fold(text)
        initial(text,language) parse_letter(text,option)""",
    "kiosk.capture": """SheetWatcher(*,still_s=) SheetWatcher.observe(self,frame,now_s)
        SheetWatcher.progress SheetWatcher.taken(self,frame,key) SheetWatcher.forget(self,key)
        SheetWatcher.reset(self) SheetWatcher.match(self,frame)
        SheetWatcher.sees_writing(self,frame) veil(frame) Sight.EMPTY Sight.MOVING Sight.COVERED
        Sight.ALREADY_TAKEN Sight.SETTLING Sight.READY""",
    "kiosk.config": "load_config(path) default_file() default_data_dir()",
    "kiosk.errors": "BadInput",
    "kiosk.store.database": "MIGRATIONS",
    "kiosk.doctor.release": "main",
    "kiosk.doctor.blackout": "black_out",
}
NAMES = [(module, name) for module, names in RELEASED.items() for name in names.split()]
PAGE = (Path(__file__).parents[1] / "docs/developers/python.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(("module", "promise"), NAMES)
def test_a_released_name_takes_its_released_arguments(module, promise):
    name, is_called, arguments = promise.rstrip(")").partition("(")
    found = reduce(getattr, name.split("."), import_module(module))
    assert found is not None
    if is_called:
        signature = inspect.signature(found)
        in_order = re.findall(r"\w+", arguments.partition("*")[0])
        assert list(signature.parameters)[: len(in_order)] == in_order
        signature.bind(*in_order)
        signature.bind(**dict.fromkeys(re.findall(r"\w+", arguments)))
        signature.bind(**dict.fromkeys(re.findall(r"(\w+)(?=,|$)", arguments)))


@pytest.mark.parametrize("module", ["kiosk.words", "kiosk.capture"])
def test_the_page_lists_every_export(module):
    assert [name for name in import_module(module).__all__ if f"`{name}" not in PAGE] == []
