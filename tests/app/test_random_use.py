"""Whatever a player does, in whatever order, nothing breaks and nothing is left running."""

import random

import pytest
from examples import COMMON
from pretend import File, Page

from polydle.app.routes import parse_route
from polydle.app.solver.editing import tile_part
from polydle.saves.settings import CHOICES

LINKS = """#/ #/help #/stats #/archive/speed/2 #/analyse #/past #/make #/words #/nowhere
#/friends #/friends/classic/2 #/play/classic/2?c=1rhwdw57a6efwymosc58
#/play/classic/2 #/play/speed/1/seed-a #/play/perfect/3/seed-a #/play/sequence/3/seed-a
#/play/jumble/9/seed-a #/play/classic/40/seed-a?hard=1 #/play/classic/2/seed-a?dict=es5
#/play/classic/2/made-2wtv38o7gr1j6azp7jy95bb64430227
#/solve #/solve?boards=3 #/solve/crane:bbbby,moist:bgbby?nudge=1 #/solve/:bybbg,:ggggg?nudge=0
#/solve/crane:bybbg:ggggg,title:byyyg:- #/solve/playa:bbbbb?dict=es5
#/review/solve/crane,hotel #/review/play/speed/1/seed-a""".split()  # noqa: SIM905
TEXTS = ["", "2", "crane", "crane moist hotel", "moist bgbby", "⬛🟨⬛⬛🟩", "<b>%", *LINKS[-4:]]
KEYS = "enter backspace escape space delete undo redo arrowleft arrowright arrowup ? 1 2 3 a"
PLAIN_ACTIONS = """settings export close confirm dismiss-notice share copy daily practice archive
menu toggle-more save-name share-today own-name add-chat
hint close-hints give-up to-solver jump start-over restore more-suggestions stop-search
ask nudge check open-paste read-paste read-clipboard cancel restart analyse judge add clear
remove-listed choose delete-unfinished retry"""


def actions_on(page, pick):
    """The controls that the page would be showing, each with arguments that it could have."""
    screen, front = page.screen, page.app.front
    name = pick(list(CHOICES))
    actions = [(action,) for action in PLAIN_ACTIONS.split()]
    actions += [("month", pick([-1, 1])), ("setting", name, pick(CHOICES[name]))]
    if screen.name == "play":
        actions += [("select", pick(screen.grid.viewport.showing)), ("difficulty", pick([0, 1, 2]))]
        actions += [("page", pick([-1, 1])), ("step", 1)]
        actions += [("take-hint", step) for step in screen.hints.steps()] if screen.hints else []
        actions += [("use-hint",)] if screen.hints and screen.hints.guess() else []
    if screen.name == "solve":
        sheet, advice = screen.solve.sheet, screen.advice
        actions += [("select", pick(range(sheet.boards))), ("boards", pick("1238"))]
        actions += [("nudging", pick([True, False]))]
        for row, board in screen.editing.lines()[:3]:
            if screen.editing.has_tiles(row, board):
                actions += [("tile", row, board, pick(range(5))), ("toggle-solved", row, board)]
                actions += [("remove-row", row)] if row >= 0 else []
        for word in [entry["word"] for entry in advice.suggestions()[:1]]:
            actions += [("fill", word), ("dismiss", word), ("split", "ranked", word)]
        actions += [("mend", 0)] if screen.corrections and screen.corrections.fixes else []
        actions += [("add-past",)] if screen.wordle_answer() else []
    scopes = (front.scope, page.app.scope)
    return [action for action in actions if any(scope.action(action[0]) for scope in scopes)]


def answer(page):
    """Has the worker read what is quick to read, and make up any ranking."""
    kind = page.worker.running["request"]["kind"] if page.worker.running else ""
    if kind == "rank":
        page.worker.reply(suggestions=[{"word": "store", "candidate": True, "expected": 2.0}])
    elif kind == "assess":
        page.worker.reply(suggestion={"word": "crane", "candidate": True, "expected": 2.5})
    elif kind:
        page.worker.go_down()
        page.worker.come_up()


def do_something(page, other_tab, chance):
    pick, screen = chance.choice, page.screen
    words = [*COMMON[:2], "aalii", *(page.game.answers[:4] if screen.name == "play" else [])]
    tile = screen.editing.cursor() if screen.name == "solve" else None

    def play_in_the_other_tab():
        other_tab.go(page.link)
        other_tab.play(pick(words))
        page.hear_other_tabs()

    def turn_the_phone():
        page.area = page.area[::-1]
        if screen.name == "play":
            page.measure()

    anywhere = [
        (10, lambda: page.act(*pick(actions_on(page, pick)))),
        (2, lambda: page.fill(**{name: pick(TEXTS) for name in text_fields(page)})),
        (1, lambda: page.go(pick(LINKS))),
        (0.3, lambda: page.back() if page.browser.history[1:] else page.reload()),
        (0.3, page.reload),
        (2, lambda: page.wait(pick([0, 200, 2000]))),
        (2, lambda: answer(page)),
        (1, lambda: page.paste(pick([str, File])(pick(TEXTS)))),
        (0.5, play_in_the_other_tab),
        (0.5, turn_the_phone),
    ]
    keys = [
        (4, lambda: page.play(pick(words))),
        (4, lambda: page.press(pick(KEYS.split()), focused=tile_part(*tile) if tile else "")),
    ]
    weights, deeds = zip(*anywhere, *([] if page.app.dialog else keys), strict=True)
    chance.choices(deeds, weights)[0]()


def text_fields(page):
    names = [name for name in page.app.front.fields if name not in ("mode", "length", "share-text")]
    return names + {"solve": ["asked", "checked"], "play": ["jump"]}.get(page.screen.name, [])


@pytest.mark.parametrize("seed", range(len(LINKS)))
def test_random_use(seed):
    chance, page = random.Random(seed), Page(LINKS[seed])
    other_tab = Page(device=page.device)
    for _ in range(80):
        do_something(page, other_tab, chance)
        screen = page.screen
        assert (page.app.link, screen.scope.is_closed) == (page.link, False)
        assert "None" not in page.message + page.spoken
        if screen.name == "solve" and not screen.solve.link_problem:
            linked = parse_route(page.link).sheet(screen.solve.dictionary)[0]
            assert linked.lines == screen.solve.sheet.lines
        if screen.name == "play" and page.game.own_moves:
            saved = page.app.data.games.load(page.game.puzzle)
            assert saved.moves == page.game.moves
    page.go("#/help")
    page.wait()
    assert (page.browser.timers, page.worker.running) == ({}, None)
