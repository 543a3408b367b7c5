"""Text and pictures coming into the sheet: pasted, dropped, chosen or shared."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from polydle.app.intake import Intake
from polydle.app.links import link_to
from polydle.app.reading_job import ReadingJob
from polydle.app.solve import Solve
from polydle.browser import dom, location, pictures
from polydle.browser.clock import Task
from polydle.browser.dictionaries import fetch_dictionaries
from polydle.reading import picture_files
from polydle.reading.text import MAX_BYTES, TOO_LONG
from polydle.ui.kit.dialog import Dialog
from polydle.ui.kit.file_reader import file_reader
from polydle.ui.kit.screen import Context
from polydle.ui.kit.view import ROOT, View
from polydle.words.catalogue import listing_of
from polydle.words.errors import BadInput

if TYPE_CHECKING:
    from collections.abc import Callable

    from polydle.browser.dom import Element
    from polydle.solver.sheet import Row
    from polydle.ui.kit.view import Actions

_NEITHER = (
    "That file is neither text nor a picture that this browser can open. "
    "It may be damaged or too large. Try a PNG, a JPEG or a WebP."
)
_DAMAGED = "That picture is damaged, or of a kind that this browser cannot open."
_NOT_SHARED = "Nothing arrived from the other app. Try sharing it again."
_NOT_COPIED = "The clipboard holds no screenshot. Copy one, and try again."
_NO_CLIPBOARD = "This browser did not allow pasting. Save the screenshot, and choose it instead."


class Pasting(View):
    """It is also the frame in which a picture stands beside the rows read from it."""

    def __init__(
        self, solve: Solve, context: Context, frame: Element, on_edit: Callable[[], None]
    ) -> None:
        super().__init__(frame)
        self._solve = solve
        self._context = context
        self._on_edit = on_edit
        notice = context.notice
        text_job = ReadingJob(Task(), notice.say, notice.complain)
        self._intake = Intake(
            solve, context.searches, text_job, self._taken, notice.complain, fetch_dictionaries
        )
        self._reader = file_reader(context)
        self._file: Any = None
        """The file being looked into. Whatever arrives later takes its place."""
        self._canvas: Element = None
        self._enlarged = False
        self.news, self.can_undo = self._intake.news, self._intake.can_undo
        self.actions: Actions = {
            "enlarge": self._enlarge,
            "close-picture": self._close_picture,
            "reread": self._reread,
        }

    def stop(self) -> None:
        self._file = None
        self._reader.cancel()
        self._intake.cancel()

    def draw(self) -> list[Row]:
        """Returns the rows that are in doubt."""
        self._reader.on_worker()
        intake = self._intake
        canvas = intake.picture()
        self.show(ROOT, canvas is not None)
        if canvas is not self._canvas:
            self._canvas, self._enlarged = canvas, False
            self.fill("enlarge", [] if canvas is None else [canvas])
        self.boolean("enlarge", "aria-pressed", self._enlarged)
        self.flag(ROOT, "data-beside", self._solve.sheet.boards == 1 and not self._enlarged)
        self.show("close", not intake.is_reading)
        if intake.is_reading:
            self._context.notice.say(intake.news())
        return intake.doubtful()

    def offer(self) -> str:
        """The label of the button that reads the picture in another dictionary, or ""."""
        id = self._intake.offered_dictionary()
        return f"Read it in {listing_of(id).title}" if id else ""

    def _reread(self, _button: Element) -> None:
        """Open the solver in the offered dictionary, and hand it the picture's file."""
        id = self._intake.accept_offer()
        if id:  # The second tap of a double tap finds none.
            self._on_edit()
            self._context.incoming = self._file
            location.go(link_to("solve", id))

    def open_dialog(self) -> None:
        """A box to paste into, for phones, where there is nowhere else to paste."""
        dialog = Dialog("paste")
        dialog.actions["read-paste"] = lambda _: self.take(dialog.part("text").value)
        dialog.actions["read-clipboard"] = self._take_clipboard
        self._context.dialogs.open(dialog)

    def take(self, item: Any) -> None:
        """Text, or a file, which is told by its content and not by its name."""
        self.stop()
        if isinstance(item, str):
            self._intake.take_text(item)
            return
        picture_files.check_bytes(item.size if item.size >= 0 else 1 << 40)  # A huge size wraps.
        self._file = item
        pictures.read_head(item, picture_files.HEAD_BYTES, self._next(item, self._look_into))

    def take_shared(self) -> None:
        pictures.take_shared(self._taker(_NOT_SHARED))

    def _take_clipboard(self, _button: Element) -> None:
        """Paste through a button, because iOS offers no Paste for a picture in a text field."""
        notice = self._context.notice
        pictures.read_clipboard(self._taker(_NOT_COPIED), lambda: notice.complain(_NO_CLIPBOARD))

    def _taker(self, if_none: str) -> Callable[[Any], None]:
        """A callback that takes the file that it is given, or complains if there is none."""

        def arrived(file: Any) -> None:
            if file is None:
                raise BadInput(if_none)
            self.take(file)

        return self._next(self._file, arrived)

    def _next(self, file: Any, step: Callable[[Any], None]) -> Callable[[Any], None]:
        """A later step in reading a file, which is dropped if the player has moved on."""

        def go_on(value: Any) -> None:
            if self._file is file and self.root.isConnected:
                self._context.notice.attempt(step, value)

        return go_on

    def _look_into(self, head: bytes) -> None:
        file = self._file
        if picture_files.is_binary(head):
            pictures.measure(file, self._next(file, lambda size: self._decode(head, size)))
        elif file.size > 2 * MAX_BYTES:
            raise BadInput(TOO_LONG)
        else:
            self._reader.read_text(file, lambda text, _remarks: self.take(text))

    def _decode(self, head: bytes, size: tuple[int, int] | None) -> None:
        if size is None:
            picture_files.refuse_heic(head)
            raise BadInput(_NEITHER)
        picture_files.check_pixels(*size)
        file, canvas = self._file, dom.make("canvas")
        send = self._next(file, lambda pixels: self._send(canvas, pixels))
        pictures.decode(file, canvas, picture_files.LONGEST_SIDE, send)

    def _send(self, canvas: Element, pixels: Any) -> None:
        if pixels is None:
            raise BadInput(_DAMAGED)
        self._intake.take_picture(canvas, canvas.width, pixels)

    def _taken(self) -> None:
        self._context.dialogs.close()
        self._on_edit()
        if dom.document.activeElement.matches("button, input"):
            dom.document.activeElement.blur()  # Enter will be meant for the guess.

    def _enlarge(self, _button: Element) -> None:
        self._enlarged = not self._enlarged
        self.draw()

    def _close_picture(self, _button: Element) -> None:
        self._intake.close_picture()
        self._on_edit()
