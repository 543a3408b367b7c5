"""The review screen. Rows appear as the worker judges them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from polydle.app import reviewing
from polydle.app.links import Link
from polydle.browser.clock import Task
from polydle.ui.review.chart import Chart
from polydle.ui.screen import Screen
from polydle.ui.tiles import picture_row
from polydle.ui.view import View
from polydle.ui.word_list import WordList, word_item
from polydle.words.phrases import counted

if TYPE_CHECKING:
    from polydle.browser.dom import Element
    from polydle.ui.shell import Shell

    Json = dict[str, Any]

_PAGE = 150
_REDRAW_MS = 100
_UNKNOWN = "The solver can play this puzzle once each board is solved or down to one word."


class ReviewScreen(Screen):
    name = "review"
    title = "Review"

    def __init__(self, shell: Shell, link: Link) -> None:
        source, _, link.path = link.path.partition("/")
        if source.lower() == "play":
            self._subject = reviewing.game_subject(link, shell.today, shell.saves, shell.dictionary)
        else:
            self._subject = reviewing.sheet_subject(link, shell.settings, shell.dictionary)
        super().__init__(shell, "review")
        self.actions = {
            "cancel": lambda _: self._halt("Cancelled."),
            "restart": lambda _: self.opened(),
            "more-rows": self._show_more,
        }
        self._chart = Chart(self.part("chart"))
        self._rival_words = WordList("rival", self.actions)
        self._redraw = Task()
        self._redraw_due = False
        self._reset(0)
        self.text("subject", self._subject.title)
        self.text("guesses", f"{len(self._subject.rows):,}")
        self.text("back", "Back to the " + ("game" if source.lower() == "play" else "solver"))
        self.attribute("back", "href", self._subject.link)

    def opened(self) -> None:
        self._reset(0)
        self.shell.worker.ask(self._subject.request, self._on_reply, self._on_failure)
        self.draw()

    def closed(self) -> None:
        self._redraw.cancel()
        self._rival_words.stop()

    def on_worker(self) -> None:
        self.draw()

    def _reset(self, words: int) -> None:
        self._start = words
        self._rows: list[Json] = []
        self._rival: list[Json] = []
        self._drawn, self._room = 0, _PAGE
        self._done = False
        self._halted = ""
        self.fill("rows", [])
        self.fill("rival-words", [])

    # The worker's replies

    def _on_reply(self, reply: Json) -> None:
        if "start" in reply:  # It comes again if the worker had to be restarted.
            self._reset(reply["start"])
        elif "row" in reply:
            self._rows.append(reply["row"])
            self._draw_rows()
        elif "rival" in reply:
            self._rival.append(reply["rival"])
        if reply["done"]:
            self._done = True
            self._draw_rival()
            self.draw()
            self.shell.notice.say("", "The review is complete.")
        elif not self._redraw_due:
            self._redraw_due = True
            self._redraw.later(_REDRAW_MS, self.draw)

    def _on_failure(self, trouble: str) -> None:
        self._halted = trouble + " A review needs it."
        self.draw()

    def _halt(self, reason: str) -> None:
        self.shell.stop_search()
        self._halted = reason
        self.draw()

    # Drawing

    def draw(self) -> None:
        self._redraw_due = False
        working = not (self._done or self._halted)
        self.attribute("review", "data-state", "ready" if self._done else "pending")
        self.text("status", self._status())
        self.show("cancel", working)
        self.show("findings", bool(self._start))
        self.show("rival-game", self._done)
        self.show("restart", bool(self._halted))
        self.show("progress", working)
        self.attribute("progress", "value", str(len(self._rows) / len(self._subject.rows)))
        for name in ("skill", "luck"):
            values = [row[name] for row in self._rows if name in row]
            self.text(name, f"{sum(values) / len(values):.0f}" if values else "–")
        self.text("rival", f"{len(self._rival):,}" if self._done and self._rival else "–")
        player, rival = [[row["after"] for row in rows] for rows in (self._rows, self._rival)]
        self._chart.draw([self._start] + player, [self._start] + rival, len(self._subject.rows))

    def _status(self) -> str:
        worker, fraction = self.shell.worker_status
        guesses = len(self._subject.rows)
        if self._done or self._halted:
            return self._halted
        if worker != "ready":
            return f"Loading the solver ({100 * fraction:.0f}%)…"
        if len(self._rows) < guesses:
            return f"Judging guess {len(self._rows) + 1:,} of {guesses:,}…"
        return "The solver is playing its own game…"

    def _draw_rows(self) -> None:
        while self._drawn < min(len(self._rows), self._room):
            self.part("rows").append(self._row(self._drawn))
            self._drawn += 1
        self.show("more", self._drawn < len(self._rows))

    def _show_more(self, _button: Element) -> None:
        self._room += _PAGE
        self._draw_rows()

    def _row(self, turn: int) -> Element:
        row, subject, view = self._rows[turn], self._subject, View("review-row")
        word, verdict, clue = subject.rows[turn]
        tiles = picture_row(word, clue)
        tiles.setAttribute("data-verdict", verdict)
        view.fill("guess", [tiles])
        for name in ("skill", "luck"):
            view.text(name, f"{row[name]:.0f}" if name in row else "–")
            view.style(name + "-meter", "--share", f"{row.get(name, 0):.0f}%")
        view.text("summary", reviewing.summary(row, subject))
        view.text("remark", reviewing.remark(row, verdict, subject))
        view.show("details", subject.boards > 1 and bool(row["boards"]))
        view.text("boards", reviewing.board_by_board(row))
        return view.root

    def _draw_rival(self) -> None:
        rival = self._rival
        took = f"Seeing only its own clues, it takes {counted(len(rival), 'guess', 'guesses')}."
        self.text("rival-note", took if rival else _UNKNOWN)
        if self._subject.boards == 1:
            self.fill("rival-words", [picture_row(move["word"], move["clue"]) for move in rival])
            return
        items = (
            word_item(move["word"], "" if move["solved"] is None else f"✓ #{move['solved'] + 1}")
            for move in rival
        )
        self._rival_words.start(items, len(rival))
        self.fill("rival-words", [self._rival_words.root])
