"""`polydle read`: prints the game in a text or a picture."""

import argparse
import json
import sys
from typing import TYPE_CHECKING

from polydle.cli.linked import LinkedReading, read_link
from polydle.cli.textfile import read_bytes, text_of
from polydle.reading.other_dictionary import best_fit, of_length, seems_to_be_in, worth_consulting
from polydle.reading.outcome import Reading
from polydle.reading.picture_files import HEAD_BYTES, MOST_BYTES, is_binary
from polydle.reading.text import MAX_BYTES, TOO_LONG, read_text
from polydle.reading.tokens import NO_LETTER
from polydle.words.builtin import DEFAULT, load_dictionary
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput

if TYPE_CHECKING:
    from polydle.reading.pictures.arrays import Pixels

HELP = "Read a game from text or a picture, and print its rows."


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="a share, a chat, a table or a screenshot; - for stdin")
    add("--dictionary", metavar="ID", default=DEFAULT, help=f"default: {DEFAULT}")
    add("--json", action="store_true", help="print JSON, with the rows that are in doubt")


def run(args: argparse.Namespace) -> int:
    dictionary = load_dictionary(args.dictionary)
    reading = read_game(args.file, dictionary)
    unknown = (
        NO_LETTER
        * (reading.dictionary if isinstance(reading, LinkedReading) else dictionary).length
    )
    rows = [":".join([word or unknown, *clues]) for word, clues in reading.rows]
    if args.json:
        doubtful = [row + 1 for row in reading.doubtful]
        print(json.dumps({"rows": rows, "doubtful": doubtful}))
    else:
        sys.stdout.writelines(row + "\n" for row in rows)
    print_notes(notes_on(reading))
    return 0


def read_game(path: str, dictionary: Dictionary) -> Reading:
    """Read a game from a file. Its content, not its name, tells whether it is a picture."""
    data = read_bytes(path, MOST_BYTES + 1)
    if not is_binary(data[:HEAD_BYTES]):
        return _read_text(data, path, dictionary)

    from polydle.reading.pictures.decode import NotAPicture, decode  # Pillow is slow to import.

    try:
        return _read_picture(decode(data), dictionary)
    except NotAPicture as not_a_picture:
        try:
            return _read_text(data, path, dictionary)  # It may be UTF-16 with no byte-order mark.
        except BadInput as not_text:
            raise BadInput(f"{not_a_picture} {not_text}") from None


def _read_text(data: bytes, path: str, dictionary: Dictionary) -> Reading:
    if len(data) > MAX_BYTES:
        raise BadInput(TOO_LONG)
    text = text_of(data, path)
    return read_link(text, dictionary) or read_text(text, dictionary)


def _read_picture(pixels: "Pixels", dictionary: Dictionary) -> Reading:
    """Read a picture, and say so if it seems to be of a game in another dictionary."""
    from polydle.reading.pictures.grid import OtherLength
    from polydle.reading.pictures.reader import read_picture

    try:
        reading = read_picture(pixels, dictionary)
    except OtherLength as other:
        raise BadInput(f"{other} Try --dictionary {of_length(other.length)}.") from None
    others = [load_dictionary(id) for id in worth_consulting(reading, dictionary)]
    if id := best_fit(reading, dictionary, others):
        reading.remarks.append(f"{seems_to_be_in(id)} Try --dictionary {id}.")
    return reading


def notes_on(reading: Reading) -> list[str]:
    """What to tell the user about a reading: its remarks, and the rows that are in doubt."""
    doubts = [f"Check row {row + 1}, which is in doubt." for row in reading.doubtful]
    return reading.remarks + doubts


def print_notes(notes: list[str]) -> None:
    for note in notes:
        print("polydle:", note, file=sys.stderr)
