"""Finding messages in Python and in markup, and keeping and checking their catalogues."""

import gettext

import pytest
from babel.messages import Catalog
from hypothesis import given
from hypothesis import strategies as st

from builder.files import ROOT, read_files
from builder.languages import catalogues
from builder.languages.checks import catalogue_problems
from builder.languages.compiling import Translation
from builder.languages.marking import marking_problems, unmarked_sentences
from builder.languages.markup_text import markup_messages, translated_markup
from builder.languages.python_text import Found, python_messages
from builder.programs import BuildError

GUESSES = ("{count} guess for {word}", "{count} guesses for {word}")
SENTENCE = "Tap <b>the <i>big</i> key</b> or <span/>."


def catalogue(entries, locale="es"):
    catalog = Catalog(locale)
    rule = "n > 1" if locale == "fr" else "n != 1"
    catalog.mime_headers = [("Plural-Forms", f"nplurals=2; plural=({rule});")]
    for english, translation in entries.items():
        catalog.add(english, translation)
    return catalog


def problems(english, translation, locale="es"):
    found = catalogue_problems(catalogue({english: translation}, locale), catalogue({english: ""}))
    return "".join(found)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    return tmp_path


def test_messages_are_found_however_deep_in_a_call_with_their_notes():
    source = """
# Not this. Translators: nor this.
# Translators: A verb,
# and short.
a = pgettext("button", "Play")
b = _("{list}" ".", list=all_of([ngettext("a word", "{count} words", n), _(CONSTANT)]))
"""
    assert list(python_messages(source)) == [
        Found(5, "Play", None, "button", ("A verb, and short.",)),
        Found(6, "{list}."),
        Found(6, "a word", "{count} words"),
    ]


@pytest.mark.parametrize(
    ("call", "problem"),
    [
        ('_(f"Board {n}")', "plain string"),
        ('_("Won" if won else "Lost")', "plain string"),
        ('ngettext(ONE, "many", n)', "plain string"),
        ('_("Board {}")', "a name and no format"),
        ('_("{n:,} boards", n=n)', "a name and no format"),
        ('_("Board {board}", bored=1)', "nothing fills the placeholder {board}"),
    ],
)
def test_a_badly_marked_message_is_noticed(call, problem):
    assert problem in "".join(marking_problems(call))


def test_a_sentence_that_is_not_marked_is_noticed():
    source = """
def act():
    "Says what it does."
    say(_("Marked, so fine."), "data-part", "Polydle")
    say(f"Board {n} is solved.")
    say(_("{why}", why="Too few letters."))
    # Not translated: only the command says it.
    say("No such file.")
    raise ValueError("Only a programmer reads this.")
"""
    assert sorted(problem[0] for problem in unmarked_sentences(source)) == ["5", "6"]


def test_markup_gives_whole_sentences_and_labels():
    markup = """
        <!-- Translators: A noun. -->
        <label data-context="menu">
          Display <select title="Pick"><option>Dark</option></select>
        </label>
        <p>Tap <b data-part="key">Enter</b>, <b>twice</b>,
           for <span translate="no" aria-label="A word">CRANE</span> &amp; more.</p>
        <p translate="no">QWERTY</p> <button aria-label="Close">×</button>"""
    assert [(one.one, one.context, one.notes) for one in markup_messages(markup)] == [
        ("Display", "menu", ("A noun.",)),
        ("Pick", None, ()),
        ("Dark", None, ()),
        ("Tap <b>Enter</b>, <b2>twice</b2>, for <span/> & more.", None, ("<span/> shows: CRANE",)),
        ("A word", None, ()),
        ("Close", None, ()),
    ]


def test_a_translation_moves_tags_which_keep_their_attributes():
    markup = '<p title="Hi">A <b id="x">b</b> <b hidden></b></p>'
    spanish = {"A <b>b</b> <b2/>": "<b2/>, <b>1 < 2</b> & y", "Hi": '"Hola"'}
    assert translated_markup(markup, lambda found: spanish[found.one]) == (
        '<p title="&quot;Hola&quot;"><b hidden></b>, <b id="x">1 &lt; 2</b> &amp; y</p>'
    )


@pytest.mark.parametrize("name", read_files(ROOT, "index.html", "static/markup/**/*.html"))
def test_our_markup_keeps_its_messages_when_it_is_written_again(name):
    def keys(markup):
        return [(found.context, found.one) for found in markup_messages(markup)]

    markup = (ROOT / name).read_text(encoding="utf-8")
    assert keys(translated_markup(markup, lambda found: found.one)) == keys(markup)


@pytest.mark.parametrize(
    ("english", "translation", "problem"),
    [
        ("Play", "", "not translated"),
        (GUESSES, ("{count} intento, {word}", ""), "not translated"),
        (GUESSES, ("{count} intento, {word}",), "wrong number of plural forms"),
        (GUESSES, ("un intento, {word}", "intentos, {word}"), "lacks the placeholder {count}"),
        ("Board {board}", "Tablero {tablero}", "unknown placeholder {tablero}"),
        ("Board {board}", "Tablero {board:d}", "unknown placeholder {board:d}"),
        ("Board {board}", "Tablero {board", "lone brace"),
        (SENTENCE, "<b>la <i>gran</i> tecla</b>", "same tags"),
        (SENTENCE, "<b>la <i>gran</b> tecla</i> <span/>", "nests its tags"),
        (SENTENCE, "<b>la <i>gran</i> tecla <span/></b>", "nests its tags"),
    ],
)
def test_a_bad_translation_is_noticed_and_never_shipped(english, translation, problem):
    assert problem in problems(english, translation)
    one = catalogues.texts(english)[0]
    assert Translation("es", catalogue({english: translation})).translate(Found(1, one)) == one


def test_a_form_may_spell_out_its_number_only_if_that_is_always_one():
    forms = ("{word}: un", "{word}: {count}")
    assert problems(GUESSES, forms, "es") == ""
    assert "lacks the placeholder {count}" in problems(GUESSES, forms, "fr")


def test_an_update_keeps_translations_and_marks_what_has_changed(folder):
    before = {"Play": "", "Not in the word list.": "", "Gone": ""}
    path = catalogues.update_catalogue("es", catalogue(before))
    text = path.read_text(encoding="utf-8")
    for english in before:
        text = text.replace(f'"{english}"\nmsgstr ""', f'"{english}"\nmsgstr "¡{english}"')
    path.write_text(text, encoding="utf-8")
    after = catalogue({"Play": "", "Not in the word list!": ""})

    def kinds():
        found = catalogue_problems(catalogues.read_catalogues()["es"], after)
        return [
            problem.replace(",", ":").split(":")[problem[0] != " "].strip() for problem in found
        ]

    assert kinds() == ["missing", "stale", "stale"]
    catalogues.update_catalogue("es", after)
    assert kinds() == ["fuzzy"]


@pytest.mark.parametrize(
    ("id", "name", "forms"),
    [
        ("es", "Español", [1, 0, 1, 1]),
        ("fr", "Français", [0, 0, 1, 1]),
        ("pl", "Polski", [2, 0, 1, 2]),
    ],
)
def test_a_new_file_has_its_languages_name_and_plural_forms(folder, id, name, forms):
    catalog = catalogues.read_catalogue(catalogues.update_catalogue(id, catalogue({GUESSES: ""})))
    assert [catalogues.plural_forms(catalog)[count] for count in (0, 1, 2, 5)] == forms
    assert (catalogues.own_name(id), len(catalog[GUESSES[0]].string)) == (name, max(forms) + 1)


@given(st.sampled_from(["ar", "cs", "lt", "pl", "ro", "ru", "sl"]), st.integers(200, 999_999))
def test_a_large_count_takes_the_form_of_its_last_two_digits(id, count):
    forms = catalogues.plural_forms(Catalog(id))
    assert forms[100 + count % 100] == gettext.c2py(Catalog(id).plural_expr)(count)


@pytest.mark.parametrize("id", ["en", "zz", "../es", "pt_BR", ""])
def test_an_id_that_is_no_language_is_refused(folder, id):
    with pytest.raises(BuildError, match="not a language"):
        catalogues.update_catalogue(id, catalogue({}))
    assert list(folder.iterdir()) == []
