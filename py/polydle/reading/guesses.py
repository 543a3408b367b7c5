"""Settles which word, if any, goes with each row. That takes the whole game to tell."""

from __future__ import annotations

from polydle.reading.chat import MOST_ROWS, TOO_MANY_ROWS
from polydle.reading.finds import Find, is_nearly_a_word, is_speaker, not_a_row
from polydle.reading.lines import Line, is_game_name, tokens_of
from polydle.words.clues import GREEN, SKIPPED
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput
from polydle.words.phrases import capitals

_COLUMN_NAMES = ("word", "words", "guess", "guesses", "answer")
_NO_COLOURS = "has a word but no colours"


def drop_labels(finds: list[Find]) -> None:
    """One word beside every row is a name or a label, as a guess always gets the same clue."""
    if any(find.marks != finds[0].marks for find in finds):
        labels = [word for word in finds[0].words if all(word in find.words for find in finds)]
        for find in finds:
            others = [word for word in find.words if word not in labels]
            if labels and (others or find.squares):
                find.words, find.doubtful = others, len(others) > 1


def settle_words(finds: list[Find], dictionary: Dictionary, remarks: list[str]) -> None:
    """A game has words or it has none, though a share may hide just the winning one."""
    finds = [find for find in finds if not find.exact]
    bare = [find for find in finds if not find.words]
    if not bare:
        return
    if len(bare) == len(finds) and all(find.misspelt for find in bare):
        raise bare[0].line.fault(not_a_row(dictionary))
    worded = [find for find in finds if find.words and not is_speaker(find.word(), find.line)]
    if len(worded) < len(bare):
        if worded:
            remarks.append("Most rows have no word, so the words beside the rest were left out.")
        for find in finds:
            find.words, find.doubtful = [], False
    elif bare != finds[-1:] or bare[0].misspelt or bare[0].marks != [GREEN * dictionary.length]:
        raise bare[0].line.fault("has colours but no word, while other lines have both")


def words_of(line: Line, dictionary: Dictionary) -> list[str]:
    """The words of a line that has nothing else, but for numbers, bullets and a speaker."""
    for tokens in (line.tokens, tokens_of(line.plain.rpartition(": ")[2], dictionary)):
        words = [token for token in tokens if any(char in dictionary.alphabet for char in token)]
        if words and all(map(dictionary.is_well_formed, words)) and not is_speaker(words[0], line):
            return words
    return []


def pair_words(finds: list[Find], lines: list[Line], dictionary: Dictionary) -> list[Line]:
    """Gives a grid the words listed apart from it, if they fit. Returns the lines left."""
    listing = [line for line in lines if words_of(line, dictionary)]
    words = [word for line in listing for word in words_of(line, dictionary)]
    if len(words) != len(finds) or (len(finds) == 1 and len(lines) > 1):
        return lines
    fitting = dictionary.everything
    for find, word in zip(finds, words):
        if find.words or not dictionary.is_valid(word):
            return lines
        if find.marks[0] != SKIPPED:
            fitting &= dictionary.fitting(word, find.marks[0])
    if not fitting:
        return lines
    for find, word in zip(finds, words):
        find.words = [word]
    return [line for line in lines if line not in listing]


def check_no_word_is_lost(finds: list[Find], lines: list[Line], dictionary: Dictionary) -> None:
    """A word alone, next to rows that have words, is a guess whose colours are missing."""
    beside = {find.line.number + step for find in finds if find.words for step in (-1, 1)}
    for line in lines:
        if line.number in beside and _is_bare(line) and dictionary.is_valid(line.tokens[0]):
            raise line.fault(_NO_COLOURS)


def words_alone(lines: list[Line], dictionary: Dictionary) -> tuple[list[str], list[Line]]:
    """The guesses in a text with no colours, and the lines left."""
    listing = [line for line in lines if words_of(line, dictionary)]
    heading = "".join(words_of(listing[0], dictionary)) if listing else ""
    if heading in _COLUMN_NAMES or (is_game_name(heading) and not dictionary.is_valid(heading)):
        listing = listing[1:]
    listed = {line.number for line in listing}
    words: list[str] = []
    for line in lines:
        if line.number in listed:
            for word in words_of(line, dictionary):
                if not dictionary.is_valid(word):
                    raise line.fault(f"has {capitals(word)}, which is not in the word list")
                if len(words) == MOST_ROWS:
                    raise BadInput(TOO_MANY_ROWS)
                words.append(word)
        elif {line.number - 1, line.number + 1} & listed and _is_misspelt(line, dictionary):
            raise line.fault("has a word of the wrong length")
    if len(words) == 1:
        raise listing[0].fault(_NO_COLOURS)
    return words, [line for line in lines if line.number not in listed]


def _is_bare(line: Line) -> bool:
    """Whether a line is one word, set as a guess is and not as a name, a heading or a cry."""
    word = line.plain.strip()
    as_a_guess = line.written.isupper() or line.written.islower() or line.written == word
    return line.tokens == [word] and as_a_guess and word not in _COLUMN_NAMES


def _is_misspelt(line: Line, dictionary: Dictionary) -> bool:
    return _is_bare(line) and is_nearly_a_word(line.tokens[0], dictionary)
