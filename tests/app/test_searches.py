from pretend import Page

from polydle.app.searches import MOST_TRIES


def asking(search, name):
    heard = []
    search.ask({"name": name}, heard.append, heard.append)
    return heard


def test_a_request_replaces_the_one_in_its_place_and_waits_behind_another():
    page = Page()
    rank, assess = page.app.scope.search(), page.app.scope.search()
    old = asking(rank, "old")
    stale = page.worker.running["id"]
    new, other = asking(rank, "new"), asking(assess, "other")
    page.app.searches.on_message({"id": stale, "reply": {"done": True}})
    page.worker.reply(done=False)
    assert page.worker.running["request"] == {"name": "new"}
    page.worker.reply()
    page.worker.reply()
    assert (old, len(new), len(other), page.worker.running) == ([], 2, 1, None)


def test_cancelling_one_search_starts_the_next():
    page = Page()
    rank, assess = page.app.scope.search(), page.app.scope.search()
    asking(rank, "first")
    asking(assess, "second")
    rank.cancel()
    assert page.worker.running["request"] == {"name": "second"}


def test_everyone_hears_of_a_failure_and_is_answered_once_it_is_over():
    page = Page(worker_is_up=False)
    rank, assess = page.app.scope.search(), page.app.scope.search()
    first = asking(rank, "first")
    page.worker.go_down()
    second = asking(assess, "second")
    assert second == []
    page.wait()
    page.worker.come_up()
    page.worker.reply()
    page.worker.reply()
    assert first[0] == second[0] == "It broke."
    assert first[-1] == second[-1] == {"done": True}


def test_a_request_that_kills_the_worker_is_given_up_but_not_the_next():
    page = Page()
    rank, assess = page.app.scope.search(), page.app.scope.search()
    asking(rank, "deadly")
    asking(assess, "harmless")
    for _ in range(MOST_TRIES):
        page.worker.go_down()
        page.worker.come_up()
    assert [request["name"] for request in page.worker.asked] == ["deadly"] * MOST_TRIES + [
        "harmless"
    ]


def test_an_error_ends_its_request():
    page = Page()
    heard = asking(page.app.scope.search(), "bad")
    page.app.searches.on_message({"id": page.worker.running["id"], "error": "No."})
    assert (heard, page.worker.running) == (["No."], None)
