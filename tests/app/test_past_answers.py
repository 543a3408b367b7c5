"""The player's list of answers that Wordle has used."""

from pretend import Page

SHEET = "#/solve/crane:bbbby,moist:bgbby"


def top_word(page):
    page.go(SHEET)
    page.worker.work()
    return page.screen.advice.suggestions()[0]["word"]


def send(page, action, text):
    page.fill(text=text)
    page.act(action)
    page.worker.work()
    return page.message


def test_past_answers_are_pasted_weighed_and_added_from_a_solved_sheet():
    page = Page()
    assert top_word(page) == "hotel"
    page.go("#/past")
    listed = "Past answers\n#12 March 3, 2025: HOTEL\n#13 April 4, 2025: CIGAR"
    assert "Added 2 answers." in send(page, "add", listed)
    page.act("remove", "cigar")
    assert top_word(page) == "towel"
    page.play("towel33333")
    page.act("add-past")
    page.reload()
    assert page.screen.solve.past == ["hotel", "towel"]


def test_past_answers_are_removed_by_a_list_or_all_at_once():
    page = Page("#/past")
    send(page, "add", "crane moist")
    assert send(page, "add", "moist hotel") == "Added 1 answer. 1 was already on the list."
    assert send(page, "remove-listed", "crane towel") == "Removed 1 answer."
    page.act("clear")
    assert page.app.dialog.question == "Remove all 2 past answers?"
    page.act("confirm")
    assert page.app.data.past.words() == []
