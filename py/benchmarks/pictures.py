"""How exactly and how fast a folder of labelled pictures is read.

Its labels.json is a list such as [{"file": "1.png", "rows": ["crane:bybbg", "moist:bbbbb"]}].
"""

import argparse
import io
import json
import random
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from time import process_time

from PIL import Image

from polydle.reading.pictures.arrays import Pixels
from polydle.reading.pictures.decode import decode
from polydle.reading.pictures.reader import read_picture
from polydle.search.api.service import respond
from polydle.words.builtin import DEFAULT, load_dictionary
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput

_RUNS = 3
_CANDIDATES = 2000
_GRADES = ("exact", "exact, with doubts", "wrong, in doubt", "refused", "silently wrong")


def grade(pixels: Pixels, labels: list[str], dictionary: Dictionary) -> str:
    """How well a picture is read against its labelled rows, as one of `_GRADES`."""
    try:
        reading = read_picture(pixels, dictionary)
    except BadInput:
        return "refused"
    rows = [":".join([word or "?" * dictionary.length, *clues]) for word, clues in reading.rows]
    if rows == labels:
        return "exact, with doubts" if reading.doubtful else "exact"
    wrong = {at for at, row in enumerate(rows) if [row] != labels[at : at + 1]}
    warned = reading.doubtful and wrong <= set(reading.doubtful)
    return "wrong, in doubt" if warned else "silently wrong"


def milliseconds(work: Callable[[], object]) -> float:
    """The least CPU time of a few runs."""
    times = []
    for _ in range(_RUNS):
        start = process_time()
        work()
        times.append(process_time() - start)
    return 1000 * min(times)


def best_search(dictionary: Dictionary) -> float:
    """The milliseconds that a Best search takes, as the yardstick for reading a picture."""
    words = dictionary.words(dictionary.everything)
    among = random.Random(_CANDIDATES).sample(words, min(_CANDIDATES, len(words)))
    request = {"strategy": "best", "among": among, "afresh": True}
    return milliseconds(lambda: list(respond(request, dictionary)))


def spoiled(pixels: Pixels, scale: float, quality: int | None) -> Pixels:
    """A picture resized and perhaps compressed, as a chat app would pass it on."""
    image, file = Image.fromarray(pixels), io.BytesIO()
    image = image.resize((round(image.width * scale), round(image.height * scale)))
    image.save(file, "JPEG" if quality else "BMP", quality=quality)
    return decode(file.getvalue())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--dictionary", default=DEFAULT)
    parser.add_argument("--scale", type=float, default=1, help="resize each picture first")
    parser.add_argument("--jpeg", type=int, metavar="QUALITY", help="and compress it")
    options = parser.parse_args()
    try:
        dictionary = load_dictionary(options.dictionary)
        labels = json.loads((options.folder / "labels.json").read_bytes())
        pictures = [decode((options.folder / label["file"]).read_bytes()) for label in labels]
    except (OSError, ValueError) as error:
        parser.error(str(error))
    if not labels:
        parser.error("labels.json lists no pictures")

    search = best_search(dictionary)
    grades, times = Counter[str](), []
    for label, original in zip(labels, pictures, strict=True):
        pixels = spoiled(original, options.scale, options.jpeg)
        read = partial(grade, pixels, label["rows"], dictionary)
        grades[result := read()] += 1
        times.append(ms := milliseconds(read))
        size = f"{pixels.shape[1]}×{pixels.shape[0]}"
        print(f"{label['file']:12} {size:>9} {ms:5.0f} ms {ms / search:4.1f}× Best  {result}")
    exact = grades["exact"] + grades["exact, with doubts"]
    print(f"\nRead exactly: {exact} of {len(labels)} ({exact / len(labels):.0%})")
    print("; ".join(f"{name}: {grades[name]}" for name in _GRADES))
    print(f"A Best search of {_CANDIDATES:,} candidates: {search:.0f} ms")
    for name, ms in (("Median", median(times)), ("Slowest", max(times))):
        print(f"{name} picture: {ms:.0f} ms, {ms / search:.1f} times that")


if __name__ == "__main__":
    main()
