"""Every built-in dictionary: its lists, its deals, its accents and its place in the catalogue."""

import hashlib
import json
import unicodedata

import pytest

from polydle.cli.main import main
from polydle.game.coverage import Coverage
from polydle.words.builtin import load_dictionary
from polydle.words.catalogue import CATALOGUE, IDS, listing_of
from polydle.words.lists import FOLDER, folder_of, word_list

# Released links deal from common.txt and answers.txt. Change neither these hashes nor these deals.
EDITION_1 = {
    "en4": "2b1e2f49208b7df9f2ec6cb98f07720e48836e1927484dd79085e1e5f2d85507",
    "en6": "ac9355fd2993676ba851ca33e44ea8934b06c30f600cd725d99f0790dffde85f",
    "en7": "4880b485229a0e7105bbf7ae60a7691ccaed8efdca83afe4fc57c8b1c55b0057",
    "en8": "c23c9696ddac54c365e27d4eb156f6be4bfc97e24a542217f7ff69d30eee921b",
    "es5": "0501663cbec7d54dc84e4eaf227ffc25dd00d79df9665ade4d2cb3154869bd2d",
    "pt5": "725e4e14a85f6a2193194ff7e8e3edfafb9fd33f197a611d4a0bbaddcf635c55",
    "fr5": "930a479e937b1e2011f302dc626ee2143b441956c4e0ce3659a14d85dda33d5c",
}
DEALS = [
    ("en4", "classic 3 --date 2026-12-01", "gala bush vain"),
    ("en4", "perfect 3 --seed pin", "next jinx exit"),
    ("en6", "classic 3 --date 2026-12-01", "floppy offset anyhow"),
    ("en6", "perfect 3 --seed pin", "petite turtle thrill"),
    ("en7", "classic 3 --date 2026-12-01", "content finance prevent"),
    ("en7", "perfect 3 --seed pin", "legally glucose crumble"),
    ("en8", "classic 3 --date 2026-12-01", "examiner trousers weakness"),
    ("en8", "perfect 3 --seed pin", "silently bulletin multiple"),
    ("es5", "classic 3 --date 2026-12-01", "laico piton bruma"),
    ("es5", "perfect 3 --seed pin", "feudo feroz firme"),
    ("pt5", "classic 3 --date 2026-12-01", "nevoa idoso moita"),
    ("pt5", "perfect 3 --seed pin", "leigo gesto gueto"),
    ("fr5", "classic 3 --date 2026-12-01", "asile pendu patch"),
    ("fr5", "perfect 3 --seed pin", "vomir barre armer"),
]
TYPED = [
    ("es5", "AÑEJO", "añejo"),
    ("es5", "Cañón", "cañon"),
    ("es5", "GÜERO", "guero"),
    ("pt5", "ÓRGÃO", "orgao"),
    ("pt5", "Braço", "braco"),
    ("pt5", "señor", "senor"),
    ("fr5", "CŒUR", "coeur"),
    ("fr5", "æquo", "aequo"),
    ("fr5", "ÉLÈVE", "eleve"),
    ("fr5", "Aïeul", "aieul"),
    ("en6", "PLANET", "planet"),
]


def printed(capsys, command):
    assert main([*command.split(), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("id", EDITION_1)
def test_the_dealing_lists_never_change(id):
    files = [folder_of(id) / name for name in ("common.txt", "answers.txt")]
    text = "".join(file.read_text(encoding="utf-8") for file in files)
    assert hashlib.sha256(text.encode()).hexdigest() == EDITION_1[id]


@pytest.mark.parametrize(("id", "puzzle", "answers"), DEALS)
def test_a_deal_never_changes(capsys, id, puzzle, answers):
    assert printed(capsys, f"deal {puzzle} --dictionary {id}")["answers"] == answers.split()


@pytest.mark.parametrize("id", IDS)
def test_a_dictionary_is_as_the_catalogue_and_the_manual_say(id):
    dictionary, listing = load_dictionary(id), listing_of(id)
    assert dictionary.length == listing.length
    assert sorted("".join(dictionary.key_rows)) == sorted(dictionary.alphabet)
    assert dictionary.is_answer(dictionary.example)
    sizes = (dictionary.size, dictionary.common_count, dictionary.answer_count())
    row = " | ".join([f"`{id}`", *(f"{size:,}" for size in sizes)])
    assert row in (FOLDER / "SOURCES.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("id", EDITION_1)
def test_answers_are_common_and_never_offensive(id):
    answers, offensive = set(word_list("answers", id)), word_list("offensive", id)
    assert answers < set(word_list("common", id))
    assert answers.isdisjoint(offensive)
    assert load_dictionary(id).count(load_dictionary(id).offensive) == len(offensive) > 20


@pytest.mark.parametrize("id", EDITION_1)
def test_vulgar_words_are_valid_and_are_not_dealt(id):
    dictionary, listed = load_dictionary(id), word_list("vulgar", id) + word_list("offensive", id)
    assert sorted(dictionary.words(dictionary.vulgar)) == sorted(listed)
    assert not dictionary.vulgar & dictionary.answer_set()


@pytest.mark.parametrize("id", EDITION_1)
def test_the_largest_perfect_game_is_forced_throughout(capsys, id):
    boards = load_dictionary(id).answer_count()
    opener, *rest = printed(capsys, f"deal perfect {boards} --seed a --dictionary {id}")["order"]
    coverage = Coverage(load_dictionary(id))
    coverage.add(opener, 0)
    for word in rest:
        assert coverage.forces(word)
        coverage.add(word, 0)
    assert len({opener, *rest}) == boards


@pytest.mark.parametrize(("id", "typed", "word"), TYPED)
def test_accents_fold_composed_or_not(id, typed, word):
    fold = load_dictionary(id).fold
    assert fold(typed) == fold(unicodedata.normalize("NFD", typed)) == word


@pytest.mark.parametrize("id", ["es5", "pt5", "fr5"])
def test_every_word_is_written_in_a_way_that_folds_back_to_it(id):
    dictionary = load_dictionary(id)
    words = dictionary.words(dictionary.common)
    written = [*map(dictionary.written, words)]
    assert dictionary.fold(" ".join(written).upper()).split() == words != written


def test_the_page_folds_and_writes_accents(micropython):
    packed = load_dictionary("fr5").packed
    # In pieces, as MicroPython takes quadratic time to parse one long literal.
    pieces = [packed[at : at + 1000] for at in range(0, len(packed), 1000)]
    typed = ["CŒUR", "ÉLÈVE", unicodedata.normalize("NFD", "FORÊT"), "Table"]
    output = micropython(f"""
        from polydle.words.catalogue import CATALOGUE
        from polydle.words.dictionary import Dictionary
        french = Dictionary(b"".join({pieces!r}))
        print(len(CATALOGUE), *[french.written(french.fold(text)) for text in {typed!r}])
    """)
    assert output.split() == [str(len(CATALOGUE)), "cœur", "élève", "forêt", "table"]


def test_the_command_lists_the_words_of_any_dictionary(capsys):
    assert printed(capsys, "words answers --dictionary es5") == list(word_list("answers", "es5"))


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("words valid --dictionary ../en5", "no dictionary “../en5”. Choose one of en4, en5"),
        ("deal classic 2000 --seed a --dictionary fr5", "can deal at most 1,286 words"),
    ],
)
def test_the_command_says_what_a_dictionary_cannot_do(capsys, command, complaint):
    assert main(command.split()) == 2
    assert complaint in capsys.readouterr().err
