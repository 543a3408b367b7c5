"""Time and a search worker that move only when a test says so."""

from examples import Device

from polydle.app.adviser import Adviser
from polydle.app.links import Link
from polydle.app.searches import SearchQueue
from polydle.app.solve import Solve


class Task:
    def __init__(self):
        self.job = None

    def cancel(self):
        self.job = None

    def later(self, milliseconds, action):
        self.job = action

    def run(self, steps, on_done, on_pause=None):
        def work():
            values = list(steps)
            for value in values[:-1] if on_pause else ():
                on_pause(value)
            on_done(values[-1])

        self.job = work


class Page:
    """It is the worker too, and keeps what it was `asked`."""

    def __init__(self, ready=True):
        self.tasks, self.asked, self.running = [], [], None
        self.searches = SearchQueue(lambda _: self, self.new_task(), lambda: None)
        if ready:
            self.come_up()

    def new_task(self):
        self.tasks.append(Task())
        return self.tasks[-1]

    def wait(self):
        while busy := [task for task in self.tasks if task.job]:
            job, busy[0].job = busy[0].job, None
            job()

    def is_stored(self):
        return False

    def start(self):
        pass

    def ask(self, message, attachment):
        self.running = message
        self.asked.append(message["request"])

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


def solver(page, link="#/solve/crane:bybbg", device=None):
    data = (device or Device()).data
    adviser = Adviser(data.dictionary, page.searches, page.new_task(), 100, lambda: None)
    solve = Solve(Link(link), data, adviser)
    solve.advise()
    return solve, adviser
