"""The whole app with no browser. Time, the worker and the network move only when a test says so."""

import base64
import gzip
import itertools
import json
import zlib

from examples import ENGLISH, Device

from polydle.app import router
from polydle.app.app import App
from polydle.jobs import Jobs
from polydle.words.builtin import load_dictionary

TODAY = "2026-12-25"
SITE = "https://example.com/polydle/"
BOARDS_AREA = (390, 420)
_PLAYERS = itertools.count()


class Worker:
    """The search worker. It keeps what it was `asked`, and answers as a test tells it to."""

    def __init__(self, searches, in_use):
        self.searches, self.in_use = searches, in_use
        self.asked, self.running, self.attachment = [], None, None
        self.has_started = False

    def is_stored(self):
        return False

    def start(self):
        self.has_started = True

    def ask(self, message, attachment):
        self.running, self.attachment = json.loads(json.dumps(message)), attachment
        self.asked.append(self.running["request"])

    def cancel(self):
        self.running = None

    def come_up(self):
        self.searches.on_status(True, 1.0, "")

    def go_down(self):
        self.running = None
        self.searches.on_status(False, 0.0, "It broke.")

    def reply(self, done=True, **reply):
        self.searches.on_message({"id": self.running["id"], "reply": reply | {"done": done}})

    def rank(self, *words, done=True):
        self.reply(done, suggestions=[{"word": word, "candidate": True} for word in words])

    def work(self):
        """Answers every waiting request as the real worker would."""
        while message := self.running:
            jobs = Jobs()
            jobs.dictionary, jobs.attachment = self.in_use(), self.attachment
            try:
                for reply in filter(None, jobs.replies(message["request"])):
                    reply = json.loads(json.dumps(reply))
                    self.searches.on_message({"id": message["id"], "reply": reply})
            except ValueError as problem:
                self.searches.on_message({"id": message["id"], "error": str(problem)})


class File:
    def __init__(self, data):
        self.data = data.encode() if isinstance(data, str) else data
        self.size = len(self.data)


class Picture(File):
    """A file that the pretend browser can decode. It is its own canvas too."""

    width = 100

    def __init__(self):
        super().__init__(b"\x89PNG\r\n\x1a\n\0\0\0")


class OutgoingFile:
    def __init__(self, name):
        self.name, self.text = name, ""

    def write(self, text):
        self.text += text

    def hand_over(self, on_done):
        on_done(self.name)


class Files:
    """An `app.late.files.Files`, with bytes for JavaScript's arrays."""

    blob = File

    def __init__(self, browser):
        self.browser, self.exported, self.clipboard, self.shared = browser, None, None, None
        self.can_read, self.detectors_fetched = True, 0

    def read_head(self, file, count, on_bytes):
        on_bytes(file.data[:count])

    def read_bytes(self, blobs, on_bytes):
        on_bytes(b"".join(blob.data for blob in blobs) if self.can_read else None)

    def read_file(self, file, on_text):
        on_text(file.data.decode(errors="replace"))

    def is_utf_8(self, data):
        return b"\0" not in data and data.decode(errors="ignore").encode() == data

    def text(self, data):
        return data.decode("utf-8-sig")

    def fetch_detector(self, on_blob):
        self.detectors_fetched += 1
        on_blob(File(b"") if self.browser.is_online else None)

    def fetch_qr_library(self, on_blob):
        on_blob(File(b"") if self.browser.is_online else None)

    def compress(self, text, on_bytes):
        on_bytes(gzip.compress(text.encode(), compresslevel=6, mtime=0))

    def decompress(self, data, most, on_text, on_refusal):
        try:
            unpacked = gzip.decompress(data)
        except (OSError, EOFError, zlib.error):
            return on_refusal(False)
        return on_refusal(True) if len(unpacked) > most else on_text(unpacked.decode())

    def measure(self, file, on_size):
        on_size((100, 100) if isinstance(file, Picture) else None)

    def decode(self, file, longest, on_picture):
        on_picture(file, b"")

    def read_clipboard(self, on_file, on_refusal):
        on_file(self.clipboard)

    def take_shared(self, on_file):
        on_file(self.shared)

    def outgoing_file(self, name):
        self.exported = OutgoingFile(name)
        return self.exported

    def pace_collections(self, bytes_held=0):
        pass

    def check_persistence(self, on_answer):
        on_answer(self.browser.has_asked_to_persist)


class Languages:
    """An `app.late.language.Languages`. `reloaded_at` is the link that the page would open."""

    def __init__(self, browser):
        self.browser, self.reloaded_at = browser, None

    def offered(self):
        return [("en", "English"), ("es", "Español")]

    def fetch(self, id, on_done):
        on_done(id == "en" or self.browser.is_online)

    def reload_at(self, link):
        self.reloaded_at = link


class Browser:
    """One tab, as `app.platform.Platform` describes it."""

    def __init__(self, device, link):
        self.local_storage, self.tab_storage = device, Device()
        self.history, self.date = [link], TODAY
        self.timers, self.timers_set, self.clock = {}, 0, 0
        self.is_online, self.can_copy, self.has_asked_to_persist = True, True, False
        self.copied, self.fetched = "", []
        self.delay = 0
        """How many milliseconds a dictionary takes to arrive."""
        self.is_slow = False
        """Whether time passes during work, so that a task takes many slices."""
        self._files, self._languages = Files(self), Languages(self)

    def now(self):
        return self.local_storage.now

    def uptime(self):
        self.clock += self.is_slow
        return self.clock

    def today(self):
        return self.date

    def minutes_to_midnight(self):
        return 60

    def random_seed(self):
        return "a"

    def random_id(self):
        return f"p{next(_PLAYERS):06d}"

    def set_timer(self, milliseconds, action):
        self.timers_set += 1
        self.timers[self.timers_set] = (self.clock + milliseconds, action)
        return self.timers_set

    def clear_timer(self, timer):
        self.timers.pop(timer, None)

    def link(self):
        return self.history[-1]

    def push_link(self, link):
        self.history.append(link)

    def replace_link(self, link):
        self.history[-1] = link

    def full_address(self, link):
        return SITE + link

    def share(self, text, on_failure):
        on_failure()

    def copy(self, text, on_done):
        self.copied = text if self.can_copy else ""
        on_done(self.can_copy)

    def is_saving_data(self):
        return False

    def is_touch_screen(self):
        return True

    def ask_to_persist(self):
        self.has_asked_to_persist = True

    def new_worker(self, searches, in_use):
        self.worker = Worker(searches, in_use)
        return self.worker

    def load_late_bundle(self, on_done):
        on_done(True)

    def fetch_dictionary(self, id, on_progress, on_done):
        self.fetched.append(id)
        packed = load_dictionary(id).packed if self.is_online else b""
        self.set_timer(self.delay, lambda: on_done(packed)) if self.delay else on_done(packed)

    def languages(self):
        return self._languages

    def files(self):
        return self._files

    def to_attachment(self, text):
        return text.encode()

    def from_base64(self, text):
        return base64.b64decode(text)


class Page:
    """A tab with the app open in it, and what a player can do there.

    Tabs that are given the same `device` share its storage and its clock.
    """

    def __init__(self, link="#/", device=None, worker_is_up=True, area=BOARDS_AREA):
        self.device, self.area = device or Device(), area
        self.browser = Browser(self.device, link)
        self._worker_is_up = worker_is_up
        self._load()

    def _load(self):
        self.app = App(self.browser, ENGLISH)
        self.app.draw = self._draw
        self.app.searches.is_at_hand()  # It makes the worker.
        self.worker = self.browser.worker
        if self._worker_is_up:
            self.worker.come_up()
        router.start(self.app)

    def _draw(self):
        """All that a drawing tells a controller: how much room a game's boards have."""
        if self.screen.name == "play" and not self.screen.grid.viewport:
            self.measure()

    def measure(self, scroll=(0, 0), is_cramped=False):
        """What the shell does when the boards scroll, or their `area` has a new size."""
        self.app.run(self.screen.grid.measure, self.area, 1, scroll, is_cramped)

    @property
    def screen(self):
        return self.app.screen

    @property
    def game(self):
        return self.screen.play.game

    @property
    def link(self):
        return self.browser.link()

    @property
    def message(self):
        return self.app.notice.text()

    @property
    def spoken(self):
        return self.app.notice.spoken()

    def act(self, name, *args):
        scopes = (self.app.front.scope, self.screen.scope, self.app.scope)
        assert any(scope.action(name) for scope in scopes), f"There is no action {name}."
        self.app.act(name, *args)

    def press(self, *keys, focused=""):
        for key in keys:
            self.app.press(key, focused)

    def play(self, *words):
        """Types each word and presses Enter. In the solver, digits after it colour its tiles."""
        for word in words:
            self.press(*word, "enter")

    def fill(self, **fields):
        self.app.run(self.app.front.fields.update, fields)

    def choose(self, **settings):
        for name, value in settings.items():
            self.act("setting", name, value)

    def hear_other_tabs(self):
        """What the browser's storage event does."""
        self.app.run(self.app.on_stored)
        self.app.check_results()

    def import_file(self, content):
        self.act("settings")
        self.act("import", File(content))
        self.wait()

    def share(self, name="", action="share"):
        """Shares a finished game, giving a name if one is asked for, and returns the message."""
        self.act(action)
        if self.app.dialog and self.app.dialog.name == "own-name":
            self.fill(name=name)
            self.act("save-name")
        return self.browser.copied

    def shared_link(self, name=""):
        return "#" + self.share(name).partition("#")[2]

    def paste(self, item):
        self.app.paste(item)

    def go(self, link):
        self.browser.push_link(link)
        self.app.run(router.follow_link, self.app)

    def back(self):
        self.browser.history.pop()
        self.app.run(router.follow_link, self.app)

    def reload(self):
        self.app.run(self.app.on_sight, False)
        self.browser.timers.clear()
        self._load()

    def wait(self, milliseconds=2000):
        """Lets time pass, firing the timers that fall due."""
        browser, end = self.browser, self.browser.clock + milliseconds
        while due := [(at, timer) for timer, (at, _) in browser.timers.items() if at <= end]:
            at, timer = min(due)
            browser.clock = max(browser.clock, at)
            browser.timers.pop(timer)[1]()
        browser.clock = max(browser.clock, end)
        self.app.tick()
