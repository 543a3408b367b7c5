"""Links: taking a fragment apart, and writing the ones for puzzles and sheets."""

from __future__ import annotations

from polydle.game.game import Game
from polydle.game.puzzle import STRAY_PUNCTUATION, Puzzle, parse_boards, parse_mode, parse_when
from polydle.words.catalogue import DEFAULT
from polydle.words.errors import BadInput
from polydle.words.hard_mode import HARD, NORMAL, ULTRA

LONGEST = 130_000
"""Enough for the fullest sheet with every separator percent-encoded."""

_DIFFICULTIES = {"0": NORMAL, "1": HARD, "2": ULTRA, "ultra": ULTRA}
_HEX = b"0123456789abcdefABCDEF"
_UNRESERVED = b"abcdefghijklmnopqrstuvwxyz0123456789-_/"


class Link:
    """`#/SCREEN/PATH?OPTIONS`, however a chat app encoded or capitalised it."""

    def __init__(self, fragment: str) -> None:
        if len(fragment) > LONGEST:
            raise BadInput("That link is far too long to be one of ours.")
        for _ in range(3):
            fragment = _percent_decoded(fragment)
        address, _, query = fragment.replace("&amp;", "&").partition("?")
        address = address.lstrip("#!/").rstrip(STRAY_PUNCTUATION + "/")
        screen, _, self.path = address.partition("/")
        self.screen = screen.lower()
        pairs = [pair.partition("=") for pair in query.lower().replace("?", "&").split("&")[:20]]
        self.options = {name: value.rstrip(STRAY_PUNCTUATION) for name, _, value in pairs}
        self.dictionary = self.options.get("dict", DEFAULT)

    def puzzle(self, today: str) -> Puzzle:
        """The puzzle in the path. What is left out means today's Classic 4."""
        parts = self.path.split("/", 2) if self.path else []
        mode, boards, when = parts + ["classic", "4", today][len(parts) :]
        return Puzzle(parse_mode(mode), parse_boards(boards), parse_when(when), self.dictionary)

    def difficulty(self) -> int | None:
        return _DIFFICULTIES.get(self.options.get("hard", ""))


def link_to(address: str, dictionary_id: str, options: list[str] | None = None) -> str:
    """A fragment. Options are written `name=value`, and the default dictionary goes unsaid."""
    options = (options or []) + ["dict=" + dictionary_id] * (dictionary_id != DEFAULT)
    return "#/" + address + ("?" + "&".join(options) if options else "")


def with_option(link: str, name: str, value: str) -> str:
    """One of our own links with an option set, or with no value, taken out."""
    address, _, query = link.partition("?")
    options = [option for option in query.split("&") if option.partition("=")[0] not in ("", name)]
    options += [f"{name}={value}"] * bool(value)
    return address + ("?" + "&".join(options) if options else "")


def puzzle_link(puzzle: Puzzle, screen: str = "play") -> str:
    when = "".join([chr(b) if b in _UNRESERVED else f"%{b:02X}" for b in puzzle.when.encode()])
    return link_to(f"{screen}/{puzzle.size}/{when}", puzzle.dictionary)


def game_link(game: Game) -> str:
    """Its puzzle, under the same rules."""
    return with_option(puzzle_link(game.puzzle), "hard", str(game.difficulty or ""))


def series_link(puzzle: Puzzle, screen: str = "play") -> str:
    """With no date, so that it means today."""
    return link_to(f"{screen}/{puzzle.size}", puzzle.dictionary)


def _percent_decoded(text: str) -> str:
    """A stray % stays as it is, and so does all of a text that would not be UTF-8."""
    if "%" not in text:
        return text
    pieces = text.encode().split(b"%")
    for at in range(1, len(pieces)):
        piece = pieces[at]
        if len(piece) >= 2 and piece[:1] in _HEX and piece[1:2] in _HEX:
            pieces[at] = bytes([int(piece[:2].decode(), 16)]) + piece[2:]
        else:
            pieces[at] = b"%" + piece
    try:
        return _strictly_decoded(b"".join(pieces))
    except ValueError:
        return text


def _strictly_decoded(data: bytes) -> str:
    """MicroPython's own decoder lets surrogates and overlong forms through."""
    text = data.decode()
    if len(text) != len(data):
        codes = [ord(char) for char in text if not 0xD800 <= ord(char) < 0xE000]
        if "".join([chr(code) for code in codes]).encode() != data:
            raise ValueError
    return text
