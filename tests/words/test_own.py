"""A player's own list: its bytes, its text, what is skipped, and its keyboard."""

import itertools
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from made_up import LETTERS

from polydle.words.decoding import decoded
from polydle.words.errors import BadInput
from polydle.words.key_rows import key_rows_for
from polydle.words.own import own_dictionary

THREE = ["crane", "hotel", "moist"]
RUSSIAN = "ёлочка йогурт молоко солнце собака корова"
SAVED = [
    *((RUSSIAN, f"utf-{form}") for form in ["8", "8-sig", "16", "16-le", "16-be"]),
    *((RUSSIAN, f"utf-{form}") for form in ["32", "32-le", "32-be"]),
    (RUSSIAN, "cp1251"),
    (RUSSIAN.upper(), "cp1251"),
    ("книга їжаки вікно земля", "cp1251"),
    ("bären größe könig musik", "cp1252"),
    ("été élève cœurs forêt", "cp1252"),
    ("λόγος σοφία νερό ήλιος θάλασσα", "cp1253"),
    ("kitap kadın şeker yağmur", "cp1254"),
    ("düşüş kadın şeker yağmur", "cp1254"),
    ("crane\0 hotel moist planet garden", "utf-8"),
    ("שלום ילדה מורה תלמיד", "cp1255"),
]


def read(text, *more, **options):
    dictionary, remarks = own_dictionary("own", text, *more, **options)
    return sorted(dictionary.words(dictionary.everything)), remarks


def spelled(letters, count):
    return "\n".join(map("".join, itertools.islice(itertools.product(letters, repeat=4), count)))


@pytest.mark.parametrize(("text", "encoding"), SAVED, ids=[encoding for _, encoding in SAVED])
def test_any_usual_encoding_is_recognised(text, encoding):
    assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("data", "complaint"),
    [(b"PK\x03\x04words", "Save it as plain text or CSV"), (b"\xff\xfe\x00\xd8", "as UTF-8")],
)
def test_a_file_that_is_not_text_is_refused(data, complaint):
    with pytest.raises(BadInput, match=complaint):
        decoded(data)


@pytest.mark.parametrize(
    "text",
    [
        "crane/hotel/moist",
        "crane:hotel:moist",
        "crane-hotel-moist",
        "Crane. Hotel! (Moist)",
        "1.crane\n2.hotel\n3)moist",
        "-crane\n**hotel**\n•moist",
        '{"crane": 1, "hotel": 2, "moist": 3}',
        "crane=12\nhotel=3\nmoist=1",
    ],
)
def test_rarer_separators_and_punctuation_need_no_remark(text):
    assert read(text) == (THREE, [])


@pytest.mark.parametrize(
    "heading", ["Spelling words for May", "Words:", "Class 4b\nMy first list", "Palabra"]
)
def test_a_heading_is_skipped_though_it_has_words_of_the_right_length(heading):
    shown = " ".join(heading.lower().split())
    assert read(f"{heading}\ncrane\nhotel\nmoist") == (THREE, [f"Skipped the heading “{shown}”."])


@pytest.mark.parametrize(
    "text",
    [
        "crane\nanswer\nhotel\nmoist",
        "crane, answer, hotel, moist",
        "answer,1200\ncrane,3\nhotel,2\nmoist,1",
    ],
)
def test_a_word_that_could_name_a_column_costs_no_other(text):
    assert read(text) == (THREE, ["Skipped 1 word not of 5 letters (“answer”)."])


def test_each_kind_of_thing_skipped_is_named():
    assert read("crane cat hotel don't CRANE planet moist a mother-in-law crocodile") == (
        THREE,
        [
            "Skipped 4 words not of 5 letters (“cat”, “planet”, “a”, …).",
            "Skipped 2 items not made of letters alone (“don't”, “mother-in-law”).",
            "Skipped the repeats of 1 word listed more than once (“crane”).",
        ],
    )


def test_the_commonest_playable_length_is_kept_unless_one_is_given():
    text = "cat dog pig hen planet garden crane"
    assert read(text)[0] == ["garden", "planet"]
    assert read(text, length=5)[0] == ["crane"]
    assert read(text, "moist")[0] == ["crane", "moist"]


def test_the_marks_in_a_learners_list_are_dropped():
    assert read("молоко\u0301 соба\u0301ка")[0] == ["молоко", "собака"]
    assert read("שָׁלוֹם יַלְדָּה")[0] == ["ילדה", "שלום"]


def test_likely_answers_are_common_and_weigh_more():
    dictionary, remarks = own_dictionary("mine", "crane hotel soare", "HOTEL, moist, cat")
    assert dictionary.words(dictionary.common) == dictionary.answers() == ["hotel", "moist"]
    assert dictionary.weight(0) == 64 * dictionary.weight(dictionary.index("soare"))
    assert remarks == [
        "Among the likely answers, skipped 1 word not of 5 letters (“cat”).",
        "Added 1 likely answer that the first list lacks (“moist”).",
    ]


def test_likely_answers_that_cannot_be_played_change_nothing():
    dictionary, remarks = own_dictionary("mine", "crane hotel moist", "cat")
    assert dictionary.answers() == THREE
    assert "all words are equally likely" in remarks[-1]


@pytest.mark.parametrize(
    ("text", "length", "complaint"),
    [
        ("", None, "no words"),
        ("word,count\n", None, "no words"),
        ("cat\ndog", None, "have 3 letters, and none has 4 to 8"),
        ("crane", 6, "have 5 letters, and none has 6"),
        ("cat", 3, "must have 4 to 8"),
        (spelled([chr(0x4E00 + n) for n in range(65)], 65), None, "65 different letters.* 64"),
        (spelled("abcdefghijklmnopqr", 100_001), None, "more than 100,000 words"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_list_that_cannot_be_used_says_why(text, length, complaint):
    with pytest.raises(BadInput, match=complaint):
        read(text, length=length)


@settings(max_examples=100)
@given(st.text() | st.text('abİΣß\u0301 \n,;:-1"#') | st.binary())
def test_anything_gives_a_dictionary_of_its_own_words_or_a_message(given):
    try:
        text = given if isinstance(given, str) else decoded(given)
        dictionary, _ = own_dictionary("own", text)
    except BadInput as problem:
        assert str(problem).endswith(".")
    else:
        assert all(dictionary.is_valid(dictionary.fold(word)) for word in dictionary.answers())


@pytest.mark.parametrize(
    ("alphabet", "rows"),
    [
        ("acehnrt", "ert ah cn"),
        ("aeiqyzçé", "qeyi a z çé"),
        ("aeyzßäöü", "ezü aöä yß"),
        ("aeiğış", "eığ aşi"),
        ("абвёйя", "й ваё яб"),
    ],
)
def test_keys_lie_as_on_the_nearest_usual_keyboard(alphabet, rows):
    assert key_rows_for(alphabet) == rows.split()


@given(st.sets(st.sampled_from(LETTERS), min_size=1).map("".join))
def test_every_letter_has_one_key_in_a_row_that_fits_a_phone(alphabet):
    rows = key_rows_for(alphabet)
    assert sorted("".join(rows)) == sorted(alphabet)
    assert all(1 <= len(row) <= 12 for row in rows)


def test_the_worker_reads_a_file_as_the_command_does(pyodide):
    files = [";n\n".join(["word", *text.split()]).encode(encoding) for text, encoding in SAVED]
    printed = pyodide(f"""
        import json
        from polydle.words.decoding import decoded
        from polydle.words.own import own_dictionary

        for data in {files!r}:
            dictionary, remarks = own_dictionary("own", decoded(data))
            print(json.dumps([dictionary.packed.hex(), remarks]))
    """)
    expected = [own_dictionary("own", decoded(data)) for data in files]
    assert [*map(json.loads, printed.splitlines())] == [
        [dictionary.packed.hex(), remarks] for dictionary, remarks in expected
    ]
