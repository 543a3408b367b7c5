"""The command that refits Fewest's numbers."""

from dataclasses import fields

import pytest
from made_up import made_up

from fitting.search import fit_clumsiness, fit_crowds, report
from polydle.search.core.pool import wordle_pool
from polydle.search.fewest.tuning import Tuning


def test_fitting_recovers_known_crowds():
    words = [(ahead, 2 + (ahead > 1) + (ahead > 8) + (ahead > 30)) for ahead in range(100)]
    losses = fit_crowds(words)
    assert [crowds for crowds, loss in losses.items() if loss == 0] == [(1, 8, 30)]


def test_fitting_recovers_a_known_clumsiness():
    losses = fit_clumsiness([(misses, misses / (1 + 0.3 * misses)) for misses in range(5)])
    assert min(losses, key=losses.get) == 0.3


@pytest.mark.slow
def test_the_report_sets_each_number_in_use_beside_a_refitted_one():
    _, *rows = report(wordle_pool(made_up(4, 26, 1500, 0)), games=2, seed="0")
    cells = {row.split("`")[1]: row.split(" | ")[1:] for row in rows}
    assert cells.keys() == {field.name for field in fields(Tuning)}
    for name, (in_use, refitted, _) in cells.items():
        assert in_use.startswith(f"{getattr(Tuning(), name)} (")
        losses = [float(cell.rpartition("(")[2].rstrip(")")) for cell in (in_use, refitted)]
        assert losses[1] <= losses[0]
