"""A game coming into the solver from outside: pasted, dropped, chosen or shared."""

from typing import Any

from polydle.app.late.file_reader import FileReader
from polydle.app.late.files import Files
from polydle.app.late.picture import PictureIntake
from polydle.app.router import go
from polydle.app.routes import pasted_route
from polydle.app.scope import Action, Scope
from polydle.app.screen import Screen
from polydle.app.solver.screen import SolverScreen
from polydle.app.solver.sources import doubts
from polydle.i18n import _
from polydle.reading import picture_files
from polydle.reading.outcome import Reading
from polydle.reading.text import MAX_BYTES, TOO_LONG, reading_steps
from polydle.solver.merge import merged
from polydle.solver.sheet import rows_of
from polydle.words.errors import BadInput

_NOT_SHARED = _("Nothing arrived from the other app. Try sharing it again.")
_NOT_COPIED = _("The clipboard holds no screenshot. Copy one, and try again.")
_NO_CLIPBOARD = _("This browser did not allow pasting. Save the screenshot, and choose it instead.")


class PasteDialog(Screen):
    """A box to paste into, for phones, where there is nowhere else to paste."""

    name = "paste"

    def __init__(self, solver: SolverScreen) -> None:
        super().__init__(solver.app.new_scope())
        self._solver = solver
        self.fields["text"] = ""
        self.scope.on("read-paste", lambda: take(solver, self.fields["text"]))
        self.scope.on("read-clipboard", self._take_clipboard)

    def _take_clipboard(self) -> None:
        """Paste through a button, because iOS offers no Paste for a picture in a text field."""
        app = self._solver.app
        refused = self.scope.callback(lambda: app.notice.complain(_NO_CLIPBOARD))
        app.platform.files().read_clipboard(_taker(self._solver, _NOT_COPIED), refused)


def open_paste(solver: SolverScreen) -> None:
    solver.app.open_dialog(PasteDialog(solver))


def take_shared(solver: SolverScreen) -> None:
    solver.app.platform.files().take_shared(_taker(solver, _NOT_SHARED))


def take(solver: SolverScreen, item: Any) -> None:
    """Take text or a file, in place of anything that is still being read."""
    scope = solver.sources.begin()
    if isinstance(item, str):
        _take_text(solver, scope, item)
    else:
        _take_file(solver, scope, item)


def _taker(solver: SolverScreen, if_none: str) -> Action:
    """A callback that takes the file that it is given, or complains if there is none."""

    def arrive(file: Any) -> None:
        if file is None:
            raise BadInput(if_none)
        take(solver, file)

    return solver.scope.callback(arrive)


def _take_text(solver: SolverScreen, scope: Scope, text: str) -> None:
    """Follow the link in a text, or else add its rows to the sheet."""
    app, solve, route = solver.app, solver.solve, pasted_route(text)

    def adopt(reading: Reading) -> None:
        rows = rows_of(reading.rows)
        sheet, news = merged(solve.sheet, rows)
        doubtful = [rows[at] for at in reading.doubtful] if sheet is not solve.sheet else []
        places = [at for at, line in enumerate(sheet.lines) if line in doubtful]
        sentences = [news, doubts(places)] if places else [news]
        solver.sources.adopt(sheet, sentences + reading.remarks, doubtful)

    if route:
        go(app, route)
    else:
        steps = reading_steps(text, solve.dictionary)
        scope.task().run(app.notice.tracking(steps), adopt)


def _take_file(solver: SolverScreen, scope: Scope, file: Any) -> None:
    """Tell a picture from text by the file's content, and not by its name."""
    files: Files = solver.app.platform.files()

    def look_into(head: bytes) -> None:
        if picture_files.is_binary(head):
            PictureIntake(solver, scope, file, head)
            return
        reader = FileReader(solver.app, scope)
        solver.sources.while_reading = reader.settle
        blobs = reader.blobs([file], 2 * MAX_BYTES, TOO_LONG)  # UTF-16 takes twice the bytes.
        reader.read({"kind": "text"}, blobs, lambda text, _remarks: take(solver, text))

    picture_files.check_bytes(file.size if file.size >= 0 else 1 << 40)  # A huge size wraps around.
    files.read_head(file, picture_files.HEAD_BYTES, scope.callback(look_into))
