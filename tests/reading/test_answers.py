import datetime
import json

import pytest
from examples import ANSWERS, ENGLISH
from hypothesis import given
from hypothesis import strategies as st
from made_up import dictionaries
from pasted import PAGE

from polydle.jobs import Jobs
from polydle.reading.answers import read_answers
from polydle.words.builtin import load_dictionary
from polydle.words.errors import BadInput

WORDS = list(ANSWERS[7::60])
DAYS = [datetime.date(2025, 2, 25) + datetime.timedelta(days) for days in range(60)]
LINES = [
    "{word}",
    "{n}. {word}",
    "- {word}",
    "Wordle #{n} - {day:%B} {day.day}, {day.year}: {word}",
    "{day:%A}, {day.day} {day:%B %Y}\t{n}\t{word}",
    "{word} #{n} {day:%m/%d/%y}",
    "{word} ({day:%B} {day.day}th)",
    "{word} {day:%B %d %Y}",
    "{day:%d %b} {word}",
    "| {day} | {n} | **{word}** |",
    "{day},{n},{word}",
    "{day:%B %d}\n{n}\n{word}",
    "Wordle {n} answer: {word}",
    '{{"id": {n}, "solution": "{word}", "print_date": "{day}", "editor": "Robin Smithson"}},',
    "<li>{word}</li>",
]


def read(text):
    return read_answers(text, ENGLISH).words


def listed(line, words, case=str.upper):
    rows = enumerate(zip(words, DAYS, strict=False), 1340)
    return "\n".join(line.format(word=case(word), day=day, n=n) for n, (word, day) in rows)


@pytest.mark.parametrize("page", ["{}", PAGE], ids=["alone", "page"])
@pytest.mark.parametrize("case", [str.upper, str.lower])
@pytest.mark.parametrize("line", LINES)
def test_a_line_for_each_answer(line, case, page):
    assert read(page.format(listed(line, WORDS, case))) == WORDS


@pytest.mark.parametrize("case", [str.upper, str.lower, str.title])
@pytest.mark.parametrize("line", LINES)
def test_march_is_an_answer_only_where_answers_stand(line, case):
    assert read(case(listed(line, WORDS))) == WORDS
    words = [*WORDS[:9], "march", "today", *WORDS[9:]]
    assert read(case(listed(line, words))) == words


@pytest.mark.parametrize("gap", [" ", " | ", ", ", ",", ";", "\t", " • ", "\u00a0", "\r\n", "\r"])
def test_answers_in_a_run(gap):
    assert read(PAGE.format("All answers: " + gap.join(WORDS).upper())) == WORDS
    assert read(gap.join(WORDS)) == WORDS


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (json.dumps({"words": ["crane", "moist"]}), "crane moist"),
        ("['crane', 'moist']", "crane moist"),
        ("\ufeffwords\ncrane\nmoist\ncrane", "crane moist"),
        ("Crane, moist, HOTEL", "crane moist hotel"),
        ("Today\t1234\tCrane\nMarch 2\t1233\tMoist", "crane moist"),
        ("The answer on March 3 was CRANE, which fooled many.", "crane"),
        ("CRANE - a large water bird\nMOIST - a shade wet, never soggy", "crane moist"),
        ("March 3, 2025: MARCH", "march"),
        ("march", "march"),
        ("SPORT\nMUSIC\nCONTACT\n" + listed(LINES[3], WORDS), " ".join(WORDS)),
    ],
    ids=lambda value: value[:20],
)
def test_other_layouts(text, words):
    assert read(text) == words.split()


def test_entries_that_are_no_words_are_reported():
    assert read_answers("1 CRANE\n2 QQQQQ\n3 MOIST\n4 QQQQQ", ENGLISH) == (
        ["crane", "moist"],
        ["Skipped 1 that is not in our word list: QQQQQ."],
    )


@pytest.mark.parametrize(
    "text",
    [
        "Wordle answers\nCrane, moist, hotel",
        "Wordle answers\nCrane\nmoist\nhotel",
        "Wordle answers\nCRANE\nMoist\nHOTEL",
        "Wordle answers\n1. crane\n2. MOIST\n3. hotel",
        '[{"solution": "cr\\u0061ne", "a": "Robin"}, {"solution": "MOIST"}, {"solution": "hotel"}]',
        'export const PAST = ["crane", "moist", "hotel"];',
        "My games\n\nday;guess;answer\n1;slate;Crane\n\n2;adieu;MOIST\n3;slate;hotel",
    ],
)
def test_an_answer_is_kept_whatever_its_case_or_format(text):
    assert read(text) == ["crane", "moist", "hotel"]


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Wordle answers\nMusic\nCRANE\nMOIST", "MUSIC"),
        ("crane\nhotel was so hard\nmoist", "HOTEL"),
        ("Today it is HOTEL\ndate,answer\n2025-03-03,crane\n2025-03-04,moist", "HOTEL"),
    ],
)
def test_a_word_that_is_left_out_is_named(text, word):
    words, (remark,) = read_answers(text, ENGLISH)
    assert words == ["crane", "moist"]
    assert word in remark


@given(dictionaries, st.sampled_from(["{}\n", "{} | ", "3/3/2025 #12 {}\n"]))
def test_any_dictionary(dictionary, form):
    words = dictionary.words(dictionary.everything)
    assert read_answers("".join(map(form.format, words)), dictionary) == (words, [])


def test_the_page_is_given_no_more_answers_than_it_can_keep():
    jobs = Jobs()
    jobs.dictionary = dictionary = load_dictionary("en8")
    jobs.attachment = "\n".join(dictionary.words(dictionary.everything, 21_000)).encode()
    with pytest.raises(BadInput, match="20,000"):
        next(jobs.replies({"kind": "past", "sizes": [len(jobs.attachment)]}))


def test_a_spanish_list():
    text = "3 de marzo de 2025: SUEÑO\nLunes 4 marzo\tÁRBOL\nPolítica de privacidad"
    assert read_answers(text, load_dictionary("es5")) == (["sueño", "arbol"], [])


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "no list of answers of 5 letters"),
        ("March 3, 2025\nApril 4, 2025", "no list"),
        ("There is nothing of that sort in these lines of plain prose.", "no list"),
        ("é" * 600_000, "1 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(text, complaint):
    with pytest.raises(BadInput, match=complaint):
        read(text)
