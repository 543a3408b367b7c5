"""A picture on its way into the solver: decoded by the browser, and read by the worker."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from polydle.app.late.files import Files
from polydle.app.router import go
from polydle.app.routes import Route
from polydle.app.scope import Scope
from polydle.app.solver.screen import SolverScreen
from polydle.app.solver.sources import doubts
from polydle.i18n import _
from polydle.reading import picture_files
from polydle.reading.other_dictionary import best_fit, of_length, seems_to_be_in, worth_consulting
from polydle.reading.outcome import PictureReading
from polydle.solver.merge import replaced
from polydle.solver.sheet import rows_of
from polydle.words.catalogue import listing_of
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput

if TYPE_CHECKING:
    from polydle.protocol import PictureReply, PictureRequest

_NEITHER = _(
    "That file is neither text nor a picture that this browser can open. "
    "It may be damaged or too large. Try a PNG, a JPEG or a WebP."
)
_DAMAGED = _("That picture is damaged, or of a kind that this browser cannot open.")
_EMPTY_BOARD = _("That picture shows a board with no guesses on it yet.")
_HOW_TO_MEND = _("Tap × to type a word again.")


class PictureIntake:
    """Decodes a picture, and has the worker read its rows. `head` is the file's first bytes."""

    def __init__(self, solver: SolverScreen, scope: Scope, file: Any, head: bytes) -> None:
        self._app, self._solve, self._sources = solver.app, solver.solve, solver.sources
        self._scope, self._file, self._head = scope, file, head
        self._files: Files = solver.app.platform.files()
        self._files.measure(file, scope.callback(self._decode))

    def _decode(self, size: tuple[int, int] | None) -> None:
        if size is None:
            picture_files.refuse_heic(self._head)
            raise BadInput(_NEITHER)
        picture_files.check_pixels(*size)
        self._files.decode(self._file, picture_files.LONGEST_SIDE, self._scope.callback(self._send))

    def _send(self, picture: Any, pixels: Any) -> None:
        if pixels is None:
            raise BadInput(_DAMAGED)
        app, loading = self._app, _("Loading the picture reader…")
        request: PictureRequest = {"kind": "picture", "width": picture.width}
        self._sources.show_picture(picture)
        self._sources.while_reading = lambda: app.notice.say(
            app.searches.status(_("Reading the picture…"), loading)
        )
        self._scope.search().ask(request, self._receive, self._fail, pixels)

    def _fail(self, trouble: str) -> None:
        self._sources.begin()
        self._app.notice.complain(trouble)

    def _receive(self, reply: PictureReply) -> None:
        if reply["length"] != self._solve.dictionary.length:
            self._fail(" ".join(reply["remarks"]))
            self._offer(of_length(reply["length"]), has_added_rows=False)
            return
        try:
            if not reply["rows"]:
                raise BadInput(_EMPTY_BOARD)
            sheet, news = replaced(self._solve.sheet, rows_of(reply["rows"]))
        except BadInput as problem:
            self._fail(str(problem))
            return
        # Translators: "them" is the rows that were just read from a picture.
        request = doubts(reply["doubtful"]) if reply["doubtful"] else _("Check them.")
        sentences = [news, request, _HOW_TO_MEND] + reply["remarks"]
        doubtful = [sheet.lines[at] for at in reply["doubtful"]]
        self._sources.adopt(sheet.with_copied(len(sheet.lines)), sentences, doubtful)
        rows = [(word, list(clues)) for word, clues in reply["rows"]]
        self._consult_other_dictionaries(PictureReading(rows, spelled=reply["spelled"]))

    def _consult_other_dictionaries(self, reading: PictureReading) -> None:
        """Offer another dictionary if it fits the picture. Others are fetched only if needed."""
        app, solve, sheet = self._app, self._solve, self._solve.sheet
        ids, arrived = worth_consulting(reading, solve.dictionary), []

        def arrive(packed: bytes) -> None:
            arrived.append(packed)
            if len(arrived) == len(ids) and solve.sheet is sheet:
                id = best_fit(
                    reading, solve.dictionary, [Dictionary(one) for one in arrived if one]
                )
                if id:
                    self._offer(id, has_added_rows=True)
                    solve.refresh(seems_to_be_in(id))

        for id in ids:
            if id in app.dictionaries:
                arrive(app.dictionaries[id].packed)
            else:
                app.platform.fetch_dictionary(
                    id, lambda _progress: None, self._scope.callback(arrive)
                )

    def _offer(self, id: str, has_added_rows: bool) -> None:
        """Offer to take the picture's rows back off this sheet, and read it in a dictionary."""

        def reread() -> None:
            app = self._app
            if has_added_rows and self._sources.can_undo():
                self._solve.history.undo()
                app.replace_route(self._solve.route())
            go(app, Route("solve", "", id), lambda: app.screen.on_paste(self._file))

        if id:
            # Translators: a button. "It" is a picture, and {dictionary} a name such as "Spanish".
            label = _("Read it in {dictionary}", dictionary=listing_of(id).title)
            self._sources.offer(label, reread)
