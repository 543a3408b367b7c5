"""Large inputs of each kind that the page takes. `share` is a fraction of the full size."""

import json
import random
from functools import reduce
from itertools import cycle, islice, starmap
from operator import xor

from polydle.game.calendar import days_after
from polydle.game.dealing import deal
from polydle.game.puzzle import MAX_BOARDS, parse_puzzle
from polydle.saves import results
from polydle.saves.backup import digest
from polydle.saves.save import Save
from polydle.words.builtin import load_dictionary
from polydle.words.lists import word_list

Entries = dict[str, str]
"""What is stored, by key."""


def past_answers(share: float) -> str:
    """950 KB of dated lines, as a page that lists answers has them."""
    words = islice(cycle(word_list("valid")), int(41_300 * share))
    return "".join(
        f"{days_after('1950-01-01', day)} {day:5} {word.upper()}\n"
        for day, word in enumerate(words)
    )


def chat(share: float) -> str:
    """5,000 lines of talk, with one game at the end."""
    talk = ["Sam: so close today", "Jo: ha, me too", "Al: what a word!", "Sam: ok, see you"]
    game = ["CRANE ⬛⬛⬛⬛🟨", "HOTEL 🟩🟩🟩🟩🟩"]
    return "\n".join([*islice(cycle(talk), int(5_000 * share) - len(game)), *game])


def own_list(share: float) -> str:
    """100,000 different words of eight letters."""
    dice, words = random.Random(0), set[str]()
    while len(words) < 100_000 * share:
        words.add("".join(dice.choices("abcdefghijklmnopqrstuvwxyz", k=8)))
    return "\n".join(sorted(words))


def own_table(share: float) -> str:
    """The same words with a count and a note for each, which makes 10 MB."""
    rows = (f'{word},123456,"{"a note, " * 10}"\n' for word in own_list(share).split())
    return "word,count,note\n" + "".join(rows)


def one_entry(characters: float) -> Entries:
    """The results of one mode and size."""
    lines = [f"seed-{number:07}/1/9/184/0/0\n" for number in range(int(characters) // 25)]
    return {"results:classic/4": results.HEADER + "".join(lines)}


def many_games(share: float, finished: bool) -> Entries:
    """10,000 practice games of four boards."""
    entries = {}
    for number in range(int(10_000 * share)):
        key = f"classic/4/seed-{number}"
        answers = _answers(key)
        moves = answers if finished else answers[:2]
        entries[("done:" if finished else "game:") + key] = Save(answers, [], moves).encode()
    return entries


def long_game(share: float) -> Entries:
    """The largest game, with every valid word played but one of its answers."""
    key = f"classic/{int(MAX_BOARDS * share)}/seed-long"
    answers = _answers(key)
    words = [word for word in word_list("valid") if word != answers[0]]
    return {"game:" + key: Save(answers, [], words[: int(len(words) * share)]).encode()}


def export_of(entries: Entries) -> str:
    """A file as Settings exports it, with its checksum."""
    checksum = reduce(xor, starmap(digest, entries.items()), 0)
    fields = {"app": "polydle", "version": 1, "entries": entries, "checksum": f"{checksum:x}"}
    return json.dumps(fields)


def _answers(key: str) -> list[str]:
    return deal(parse_puzzle(key), load_dictionary()).answers
