"""The queries and statements for one database file. Those that read raise `database.FAULTS`."""

import json
import zlib
from collections import defaultdict
from collections.abc import Iterable
from contextlib import closing
from sqlite3 import Connection

from kiosk.store.records import Heading, Pack, Record, Row, checksum

Word = tuple[str, int, str, int]
"""A language, a picture, a word, and how often it scored in one game."""


def _blob(*columns: str) -> str:
    """Damage can give a column any type."""
    return ", ".join(f"CAST(ifnull({column}, '') AS BLOB)" for column in columns)


def numbers(file: Connection, where: str = "1", *values: object) -> list[int]:
    """Of the games for which the SQL `where` holds."""
    return [n for (n,) in file.execute(f"SELECT id FROM games WHERE {where}", values).fetchall()]


def read_record(file: Connection, number: int) -> Record | None:
    """Unchecked. It is read in one transaction, since a kiosk may be packing it."""
    with file, closing(file.execute("BEGIN")) as cursor:
        query = f"SELECT id, {_blob('opened_at')}, CAST(demo_seed AS BLOB) FROM games WHERE id = ?"
        heading = cursor.execute(query, (number,)).fetchone()
        query = f"SELECT CAST(ifnull(length, 0) AS INTEGER), checksum, {_blob('results', 'moves')}"
        pack = cursor.execute(f"{query} FROM packs WHERE game = ?", (number,)).fetchone()
        query = f"SELECT id, {_blob('kind', 'body')}, checksum FROM moves WHERE game = ? ORDER BY 1"
        rows = cursor.execute(query, (number,)).fetchall()
        query = f"SELECT {_blob('body')}, crc FROM results WHERE game = ? AND last_move = ?"
        old = cursor.execute(query, (number, rows[-1][0])).fetchone() if rows else None
    if not (heading or pack or rows):
        return None
    return Record(
        Heading(number, *(heading[1:] if heading else (b"", None))),
        Pack(*pack) if pack else None,
        tuple(Row(*row[1:]) for row in rows),
        old[0] if old and zlib.crc32(old[0]) == old[1] else None,
    )


def write_record(file: Connection, record: Record) -> None:
    """Make the file hold `record`. Moves that it has already are not written again."""
    record = record.sealed()
    number, pack, rows = record.heading.number, record.pack, record.rows
    query = "SELECT checksum FROM {} WHERE game = ? ORDER BY rowid"
    held_pack = file.execute(query.format("packs"), (number,)).fetchall()
    query = "SELECT count(*), max(id) FROM moves WHERE game = ?"
    held, last_id = file.execute(query, (number,)).fetchone()
    last = file.execute("SELECT checksum FROM moves WHERE id = ?", (last_id,)).fetchall()
    is_beginning = last == [(row.checksum,) for row in rows[:held][-1:]] and held <= len(rows)
    if not (is_beginning and held_pack == ([(pack.checksum,)] if pack else []) and (held or pack)):
        _delete(file, number, "moves", "packs", "results")
        heading = "REPLACE INTO games VALUES (?, CAST(? AS TEXT), CAST(? AS TEXT))"
        file.execute(heading, record.heading)
        if pack:
            file.execute("INSERT INTO packs VALUES (?, ?, ?, ?, ?)", (number, *pack))
        held = 0
    insert = "INSERT INTO moves VALUES (NULL, ?, CAST(? AS TEXT), CAST(? AS TEXT), ?)"
    file.executemany(insert, ((number, *row) for row in rows[held:]))


def erase_game(file: Connection, number: int) -> None:
    _delete(file, number, "moves", "packs", "results", "learnt")
    file.execute("DELETE FROM games WHERE id = ?", (number,))


def read_words(file: Connection, number: int) -> list[Word]:
    query = f"SELECT picture, times, {_blob('language', 'word')} FROM accepted WHERE game = ?"
    rows = file.execute(f"{query} AND picture > 0 AND times > 0", (number,)).fetchall()
    return [(_text(language), picture, _text(word), n) for picture, n, language, word in rows]


def write_words(file: Connection, number: int, words: Iterable[Word]) -> None:
    by_picture: defaultdict[tuple[str, int], dict[str, int]] = defaultdict(dict)
    for language, picture, word, times in words:
        by_picture[language, picture][word] = times
    rows = ((number, *key, json.dumps(x, separators=(",", ":"))) for key, x in by_picture.items())
    _delete(file, number, "learnt")
    file.executemany("INSERT INTO learnt VALUES (?, ?, ?, ?)", rows)


def read_prior(file: Connection, language: str, picture: int) -> dict[str, int]:
    query = f"""
        SELECT {_blob("word")}, CAST(total(times) AS INTEGER) FROM accepted
        WHERE language = ? AND picture = ? AND times > 0 GROUP BY word
    """
    return {_text(word): n for word, n in file.execute(query, (language, picture)).fetchall()}


def read_remembered(file: Connection) -> dict[str, str]:
    """The values that are sound, as JSON."""
    rows = file.execute(f"SELECT {_blob('key', 'value')}, checksum FROM remembered").fetchall()
    return {_text(k): _text(v) for k, v, check in rows if check in (None, checksum(0, k, v))}


def write_remembered(file: Connection, values: dict[str, str]) -> None:
    file.execute("DELETE FROM remembered")
    rows = ((k, v, checksum(0, k.encode(), v.encode())) for k, v in values.items())
    file.executemany("INSERT INTO remembered VALUES (?, ?, ?)", rows)


def _delete(file: Connection, number: int, *tables: str) -> None:
    for table in tables:
        file.execute(f"DELETE FROM {table} WHERE game = ?", (number,))


def _text(data: bytes) -> str:
    return data.decode(errors="replace")
