from pretend import Page

from polydle.app.searches import MOST_TRIES


def asking(page, topic, name):
    heard = []
    page.searches.ask(topic, {"name": name}, heard.append, heard.append)
    return heard


def test_a_request_replaces_its_own_topic_and_waits_behind_another():
    page = Page()
    old = asking(page, "rank", "old")
    stale = page.running["id"]
    new, other = asking(page, "rank", "new"), asking(page, "assess", "other")
    page.searches.on_message({"id": stale, "reply": {"done": True}})
    page.reply(done=False)
    assert page.running["request"] == {"name": "new"}
    page.reply()
    page.reply()
    assert (old, len(new), len(other), page.running) == ([], 2, 1, None)


def test_cancelling_one_topic_starts_the_next():
    page = Page()
    asking(page, "rank", "first")
    asking(page, "assess", "second")
    page.searches.cancel("rank")
    assert page.running["request"] == {"name": "second"}


def test_everyone_hears_of_a_failure_and_is_answered_once_it_is_over():
    page = Page(ready=False)
    first = asking(page, "rank", "first")
    page.go_down()
    second = asking(page, "assess", "second")
    assert second == []
    page.wait()
    page.come_up()
    page.reply()
    page.reply()
    assert first[0] == second[0] == "It broke."
    assert first[-1] == second[-1] == {"done": True}


def test_a_request_that_kills_the_worker_is_given_up_but_not_the_next():
    page = Page()
    asking(page, "rank", "deadly")
    asking(page, "assess", "harmless")
    for _ in range(MOST_TRIES):
        page.go_down()
        page.come_up()
    assert [request["name"] for request in page.asked] == ["deadly"] * MOST_TRIES + ["harmless"]


def test_an_error_ends_its_request():
    page = Page()
    heard = asking(page, "rank", "bad")
    page.searches.on_message({"id": page.running["id"], "error": "No."})
    assert (heard, page.running) == (["No."], None)
