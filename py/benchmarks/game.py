"""What playing costs as a game, or a player's history, grows: `python3 build.py bench game`."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks.harness import DESKTOP, PHONE, chromium, served_site, visit, wait_until_ready
from benchmarks.memory import WATCH_MEMORY, page_memory
from polydle.game.calendar import days_after
from polydle.game.dealing import deal
from polydle.game.puzzle import MAX_BOARDS, parse_puzzle
from polydle.game.result import Result
from polydle.saves.games import KEPT_GAMES
from polydle.saves.results import HEADER, encode_result
from polydle.saves.save import Save
from polydle.words.builtin import load_dictionary
from polydle.words.catalogue import DEFAULT, IDS

TIMERS = Path(__file__).with_name("game.js").read_text(encoding="utf-8")
OPENERS = ["crane", "moist", "bulgy"]
RUNS = 7


class Bench:
    """The parts of the benchmark. Each method but `open` measures one thing, and prints it."""

    def __init__(self, browser: Browser, url: str, phone: bool) -> None:
        self._browser, self._url = browser, url
        self._device = PHONE if phone else DESKTOP

    def open(self, fragment: str = "") -> Page:
        """A page in a fresh profile."""
        context = self._browser.new_context(**self._device, service_workers="block")
        context.add_init_script(WATCH_MEMORY + TIMERS)
        page = context.new_page()
        visit(page, self._url + fragment)
        return page

    def moves_by_size(self) -> None:
        """Times keys and Enter at each size of game, over three openers and six answers."""
        times = _time_moves(self.open(), (10, 32, 100, 1000), answers=6)
        for at, name in enumerate(("Keystroke", "Enter")):
            costs = {size: median(pair[at] for pair in samples) for size, samples in times.items()}
            listed = ", ".join(f"N={size} {cost:.1f} ms" for size, cost in costs.items())
            print(f"{name}: {listed}; N=1000 against N=10 {costs[1000] / costs[10]:.2f}×")

    def boards_in_view(self) -> None:
        """Times keys and Enter with 32 boards in view against 4, at 1440×900."""
        page = self.open()
        page.set_viewport_size({"width": 1440, "height": 900})
        times = _time_moves(page, (4, 32), answers=3)
        for at, name in enumerate(("Keystroke", "Enter")):
            many, few = [[pair[at] for pair in times[size]] for size in (32, 4)]
            _compare(f"{name} at N=32 against N=4", many, few)

    def moves_by_dictionary(self) -> None:
        """Times Enter in each dictionary, over three rare words and three answers of Classic 4."""
        page, times = self.open(), {id: list[float]() for id in IDS}
        for run in range(RUNS):
            for id, samples in times.items():
                dictionary, puzzle = load_dictionary(id), parse_puzzle(f"classic/4@{id}/seed-{run}")
                follow(page, f"classic/4/seed-{run}?dict={id}")
                rare = [dictionary.word(dictionary.size - 1 - turn) for turn in range(3)]
                words = rare + deal(puzzle, dictionary).answers[:3]
                samples += [enter for _, enter in page.evaluate("timeGuesses", words)]
        for id in IDS:
            _compare(f"Enter in {id} against {DEFAULT}", times[id], times[DEFAULT])

    def moves_by_turn(self) -> None:
        """Times Enter late in a game of 1,000 boards against early in it."""
        page, early, late = self.open(), [], []
        for run in range(3):
            key = f"classic/1000/seed-{run}"
            follow(page, key)
            times = page.evaluate("timeGuesses", answers_of(key)[:502])
            early += [enter for _, enter in times[2:7]]
            late += [enter for _, enter in times[497:502]]
        _compare("Enter at N=1000, guess 500 against guess 5", late, early)

    def dealing(self) -> None:
        """Times dealing Perfect 100, each on a new page, as for someone who follows a link."""
        times = []
        for run in range(RUNS):
            page = self.open("#/play/classic/1/seed-a")
            page.evaluate("timeLink('#/', 'home')")
            times.append(follow(page, f"perfect/100/seed-{run}"))
            page.context.close()
        print(f"Dealing and drawing Perfect 100: {median(times):.0f} ms, {max(times):.0f} at worst")

    def largest_game(self) -> None:
        """Plays the largest game to its end, and measures its memory and the time to reopen it."""
        key = f"classic/{MAX_BOARDS}/seed-a"
        words, page = answers_of(key), self.open("#/play/" + key)
        peak = 0
        for start in range(0, MAX_BOARDS - 15, 460):
            page.evaluate("timeGuesses", words[start : start + 460])
            peak = max(peak, sum(page_memory(page)))
        links = (key, f"classic/{MAX_BOARDS}/seed-new")
        loads = [[load(page, "#/play/" + link) for link in links] for _ in range(RUNS)]
        _compare("Loading N=2315 after 2,300 guesses against new", *zip(*loads, strict=True))
        follows = [[follow(page, link) for link in links] for _ in range(RUNS)]
        _compare("The same from the home screen", *zip(*follows, strict=True))
        follow(page, key)
        page.evaluate("timeGuesses", words[-15:])
        page.wait_for_selector('[data-status="won"]')
        print(f"N=2315 played to the end: at most {max(peak, sum(page_memory(page))) / 1e6:.0f} MB")

    def long_history(self) -> None:
        """Times loading the page with ten years of results stored, against with none."""
        new, old = self.open(), self.open()
        history = _history(days=3650)
        old.evaluate("entries => Object.assign(localStorage, entries)", history)
        print(
            f"36,500 results and {KEPT_GAMES} games: {sum(map(len, history.values())):,} characters"
        )
        for name, link in (("home", "#/"), ("a game", "#/play/classic/4")):
            loads = [[load(page, link) for page in (old, new)] for _ in range(RUNS)]
            _compare(f"Loading {name} with them against without", *zip(*loads, strict=True))


def _time_moves(page: Page, sizes: Sequence[int], answers: int) -> dict[int, list[list[float]]]:
    """For each size, the keystroke and Enter times of the openers and so many answers."""
    times: dict[int, list[list[float]]] = {size: [] for size in sizes}
    for run in range(RUNS):
        for size, samples in times.items():
            key = f"classic/{size}/seed-{run}"
            follow(page, key)
            samples += page.evaluate("timeGuesses", OPENERS + answers_of(key)[:answers])
    return times


def answers_of(key: str) -> list[str]:
    return deal(parse_puzzle(key), load_dictionary()).answers


def follow(page: Page, key: str) -> float:
    """Milliseconds to open a puzzle from the home screen."""
    if page.evaluate("document.documentElement.dataset.showing") != "home":
        page.evaluate("timeLink('#/', 'home')")
    return float(page.evaluate("link => timeLink(link, 'play')", "#/play/" + key))


def load(page: Page, fragment: str) -> float:
    """Milliseconds to load the page at a link, until it takes input."""
    page.evaluate("link => history.replaceState(null, '', link)", fragment)
    page.reload()
    wait_until_ready(page)
    return float(page.evaluate("timeToReady"))


def _history(days: int) -> dict[str, str]:
    """The storage of a player who has won ten dailies a day for this many days."""
    dates = [days_after("2016-01-01", day) for day in range(days)]
    lines = "".join(encode_result(Result(date, True, 40, 300, 0, 0)) + "\n" for date in dates)
    entries = {}
    for series in [f"{mode}/{size}" for mode in ("classic", "speed") for size in (1, 2, 4, 8, 32)]:
        entries["polydle:results:" + series] = HEADER + lines
        for date in dates[-KEPT_GAMES // 10 :]:
            words = answers_of(f"{series}/{date}")
            entries[f"polydle:done:{series}/{date}"] = Save(words, [], words).encode()
    return entries


def _compare(name: str, times: Sequence[float], baseline: Sequence[float]) -> None:
    ours, theirs = median(times), median(baseline)
    print(f"{name}: {ours:.1f} ms against {theirs:.1f} ms, {ours / theirs:.2f}×")


def main() -> None:
    parts = (
        "boards_in_view",
        "moves_by_size",
        "moves_by_dictionary",
        "moves_by_turn",
        "dealing",
        "largest_game",
        "long_history",
    )
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--phone", action="store_true", help="360×640 instead of 1280×800")
    parser.add_argument("--only", choices=parts)
    args = parser.parse_args()
    with served_site() as host, chromium() as browser:
        for part in [args.only] if args.only else parts:
            getattr(Bench(browser, host.url, args.phone), part)()
            for context in browser.contexts:
                context.close()


if __name__ == "__main__":
    main()
