"""A word that joined its dictionary after the release goes wherever any other does."""

from pretend import TODAY, Page

from polydle.game.made import made_code
from polydle.words.builtin import load_dictionary

PUZZLE = f"play/classic/1/{TODAY}?dict=es5"
MADE_WHEN_UNLISTED = "21ql1x3bqjup53m3rqdds"
"""The code of KEFIR and ARBOL, from before the dictionary had KEFIR."""


def won_after(word):
    page = Page("#/" + PUZZLE)
    page.play(word, *page.game.answers)
    assert page.game.moves == [word, *page.game.answers]
    return page


def test_its_game_is_saved_exported_and_imported():
    page, other = won_after("kefir"), Page()
    page.reload()
    other.import_file(page.device.export())
    other.go("#/" + PUZZLE)
    assert other.game.moves == page.game.moves == ["kefir", *page.game.answers]


def test_its_game_reaches_a_friend():
    sam = won_after("kefir")
    kim = Page(sam.shared_link("Sam"))
    kim.play(*kim.game.answers)
    assert sam.game.moves in [side.game.moves for side in kim.screen.rivals.panel.sides]


def test_its_game_is_reviewed():
    page = won_after("kefir")
    page.go("#/review/" + PUZZLE)
    page.worker.work()
    [grade] = page.app.data.reviews.all()
    assert grade.link == "#/review/" + PUZZLE


def test_the_solver_finds_it_and_keeps_it_as_a_past_answer():
    page = Page("#/solve/kefia:ggggb?dict=es5")
    page.worker.work()
    assert page.screen.advice.suggestions()[0]["word"] == "kefir"
    page.play("kefir33333")
    page.act("add-past")
    page.reload()
    assert page.screen.solve.past == ["kefir"]


def test_a_made_puzzle_keeps_the_code_that_it_had_when_the_word_was_unlisted():
    assert made_code(["kefir", "arbol"], load_dictionary("es5")) == MADE_WHEN_UNLISTED
    page = Page(f"#/play/classic/2/made-{MADE_WHEN_UNLISTED}?dict=es5")
    assert (page.game.answers, page.game.has_unlisted) == (["kefir", "arbol"], False)
