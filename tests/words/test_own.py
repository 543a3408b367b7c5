"""A player's own list: its text, what is skipped, and its keyboard."""

import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from made_up import LETTERS

from polydle.words.decoding import decoded
from polydle.words.errors import BadInput
from polydle.words.key_rows import key_rows_for
from polydle.words.own import own_dictionary

THREE = ["crane", "hotel", "moist"]


def read(text, *more, **options):
    dictionary, remarks = own_dictionary("own", text, *more, **options)
    return sorted(map(dictionary.written, dictionary.words(dictionary.everything))), remarks


def spelled(letters, count):
    return "\n".join(map("".join, itertools.islice(itertools.product(letters, repeat=4), count)))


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


@pytest.mark.parametrize(
    "text",
    [
        '["cr\\u0061ne", "hotel", "moist"]',
        '{"words": ["crane", "hotel", "moist"]}',
        '{"valid": ["crane", "hotel"], "extra": ["moist"], "count": 3}',
        '{"words": {"crane": 1, "hotel": 2, "moist": 3}}',
        '[{"word": "crane", "score": 1}, {"word": "hotel"}, {"word": "moist", "known": false}]',
        '{"items": [{"lemma": "crane"}, {"lemma": "hotel"}, {"lemma": "moist"}]}',
        '{"word": "crane"}\n{"word": "hotel"}\n{"word": "moist"}\n',
        '{"crane": "a large bird", "hotel": "house", "moist": "damp"}',
        '{"1": "crane", "2": "hotel", "3": "moist"}',
        '[["crane", 1], ["hotel", 2], ["moist", null]]',
    ],
)
def test_json_is_parsed_as_json(text):
    assert read(text) == (THREE, [])


@pytest.mark.parametrize(
    ("text", "field"),
    [
        ('[{"Word": "crane", "group": "birds"}, {"Word": "hotel"}, {"Word": "moist"}]', "group"),
        ('{"title": "Class", "list": ["crane", "hotel", "moist"]}', "title"),
        ('[{"w": "crane", "clue": "a large bird"}, {"w": "hotel"}, {"w": "moist"}]', "clue"),
        ('[{"word": "crane", "tags": ["birds"]}, {"word": "hotel"}, {"word": "moist"}]', "tags"),
    ],
)
def test_the_other_fields_of_json_are_named(text, field):
    assert read(text) == (THREE, [f"Skipped the field “{field}”."])


@pytest.mark.parametrize(
    "text",
    [
        'export const WORDS = ["crane","hotel","moist"];',
        "// It's \"short\"\nconst words: string[] = [\n  'crane', // birds\n  'hotel', 'moist',\n]",
        'import react from "react";\nexport default ["cr\\u0061ne", `hotel`, "moist"] as const',
        "WORDS = {'crane', 'hotel', 'moist'}  # Plain words",
        'final String[] words = {"crane", "hotel", "moist"};',
        'var words = []string{"crane", "hotel", "moist"}',
        'const words = "crane hotel moist".split(" ");',
        'const lists = {valid: ["crane"], "extra": ["hotel", "moist"]};',
        'let cards = [{word: "crane", group: "birds"}, {word: "hotel"}, {word: "moist"}];',
        '{"words": ["crane", "hotel", "moist",]}',
    ],
)
def test_of_source_code_only_the_quoted_words_are_read(text):
    words, remarks = read(text)
    assert (words, remarks[0]) == (THREE, "Read only the words in quotes.")


@pytest.mark.parametrize(
    "text",
    [
        "crane/DSMGN\nhotel\nmoist/TY",
        "3\ncrane/abcde\nhotel/12,7\nmoist/TY po:adjective",
        "3\nCRANE/DSMGN\nHOTEL/SM\nMOIST",
    ],
)
def test_hunspells_flags_are_not_words(text):
    words, (remark,) = read(text)
    assert words == THREE
    assert remark.startswith("Skipped what follows the slash")


@pytest.mark.parametrize(
    "text",
    [
        "words,count\ncrane,3\nhotel,2\nmoist,1",
        "lemma;count\ncrane;3,5\nhotel;2\nmoist;1",
        "#,Word,Group\n#1,crane,birds\n#2,hotel,house\n#3,moist,water",
        'word,clue\ncrane,"a large bird,\nwhite or brown"\nhotel,house\nmoist,"not ""dried"""',
        "Class, first\n\n,,\nword\tgroup\ncrane\tbirds\n\nhotel\thouse\nmoist\twater",
        "| **Word** | Group |\n|---|---|\n| crane | birds |\n| hotel | house |\n| moist | water |",
        "Spelling words for May\ncrane, hotel, moist",
    ],
)
def test_a_table_is_parsed_as_csv_and_its_heading_is_named(text):
    words, (remark,) = read(text)
    assert words == THREE
    assert remark.startswith("Skipped the heading")


def test_a_tables_total_is_named_and_not_read():
    words, remarks = read("word,count\ncrane,1.2E+03\nhotel,2\nmoist,1\nTotal,1203\n")
    assert words == THREE
    assert "Total" in remarks[-1]


def test_a_row_without_its_word_is_named():
    assert read("n,word\n1,crane\nplant\n2,hotel\n3,moist")[1][1:] == [
        "Skipped 1 row with no word (“plant”)."
    ]


@pytest.mark.parametrize(
    "text",
    [
        "guess\ncrane\nmoist",
        "guess\nplanet\ngarden\nstream\ncrane\nmoist",
        "guess,crane,cat\nmoist,crane,plant",
        "guess, crane, moist, cat",
        "guess,12\ncrane,3\nmoist,1",
        '["guess", "crane", "moist"]',
        '{"guess": 1, "crane": 2, "moist": 3}',
    ],
)
def test_guess_is_kept_as_the_first_word(text):
    assert {"guess", "crane", "moist"} <= set(read(text, length=5)[0])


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
        "Likely answers: Skipped 1 word not of 5 letters (“cat”).",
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
        ("cat\ndog", None, "have 3 letters. Words must have 4 to 8"),
        ("crane", 6, "have 5 letters. No word has 6"),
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
@given(st.text() | st.text('abİΣßς\u0301 \n,;:-1"#[]{}=/|\\') | st.binary())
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
