"""Fit a dictionary's `halvings.toml` to lists of another game's answers, by maximum likelihood.

PYTHONPATH=py python -m fitting.prior played.txt [more.txt ...] [--hold-out 292] [--dictionary ID]

It needs the same sources as `python -m wordtools`, because the words' features are not committed.
"""

import argparse
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from polydle.cli.word_file import read_words
from polydle.search.core.arrays import Floats
from polydle.words.builtin import load_dictionary
from polydle.words.catalogue import DEFAULT, listing_of
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput
from polydle.words.lists import folder_of
from wordtools.lists import choose_lists
from wordtools.prior import Features, features
from wordtools.sources import add_scowl_option, recipe_for

_SHRINKAGE = 0.2
"""The strength of a ridge penalty. Without it, a feature that no answer has would get weight 0."""
_STEPS = 50


def fit(amounts: Features, answers: Sequence[str]) -> dict[str, float]:
    """Return the halvings that make `answers` likeliest, found by Newton's method.

    A feature's halvings are how many times one unit of it halves a word's weight.
    """
    table = _table(amounts)
    observed = _table(amounts, answers).sum(axis=0)
    halvings = np.zeros(table.shape[1])
    for _ in range(_STEPS):
        chances = _chances(table, halvings)
        mean = chances @ table
        covariance = (table.T * chances) @ table - np.outer(mean, mean)
        slope = len(answers) * mean - observed - _SHRINKAGE * halvings
        curve = len(answers) * np.log(2) * covariance + _SHRINKAGE * np.eye(len(mean))
        step = np.linalg.solve(curve, slope)
        halvings += step / max(1, np.abs(step).max())
    names = next(iter(amounts.values()))
    return dict(zip(names, halvings.round(2).tolist(), strict=True))


def perplexity(amounts: Features, halvings: Mapping[str, float], answers: Sequence[str]) -> float:
    """Return how hard the answers are to predict, as a number of equally likely words."""
    found = _chances(_table(amounts), np.array(list(halvings.values())))
    chances = dict(zip(amounts, found, strict=True))
    return float(2 ** -np.log2([chances[word] for word in answers]).mean())


def _table(amounts: Features, words: Sequence[str] = ()) -> Floats:
    """Return a row of feature amounts for each of `words`, or by default for every word."""
    return np.array([list(amounts[word].values()) for word in words or amounts], np.float64)


def _chances(table: Floats, halvings: Floats) -> Floats:
    """Return each word's probability of being the answer."""
    weights = 2.0 ** -(table @ halvings)
    chances: Floats = weights / weights.sum()
    return chances


def report(amounts: Features, dictionary: Dictionary, files: Sequence[Path], hold_out: int) -> None:
    """Fit the halvings and print them as TOML, with their perplexity in comments."""
    lists = [[word for word in read_words(file, dictionary) if word in amounts] for file in files]
    if not 0 <= hold_out < len(lists[0]):
        raise BadInput(
            f"--hold-out must be less than the {len(lists[0]):,} valid words of {files[0]}."
        )
    answers = [word for words in lists for word in words]
    if hold_out:
        later = lists[0][-hold_out:]
        earlier = [word for word in answers if word not in later]
        found = perplexity(amounts, fit(amounts, earlier), later)
        print(f"# Perplexity of the last {hold_out:,} answers, fitted without them: {found:,.0f}")
    halvings = fit(amounts, answers)
    found = perplexity(amounts, halvings, lists[0])
    print(
        f"# Perplexity of all {len(lists[0]):,}: {found:,.0f}, among {len(amounts):,} valid words"
    )
    print(*(f'"{name}" = {count}' for name, count in halvings.items()), sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(prog="fitting.prior", description="Fit the prior's numbers.")
    parser.add_argument("files", nargs="+", type=Path, help="answers, the first file oldest first")
    parser.add_argument(
        "--hold-out",
        type=int,
        default=0,
        metavar="N",
        help="also test on the last N words of the first file, kept out of every file",
    )
    parser.add_argument("--dictionary", default=DEFAULT, metavar="ID", help="default: %(default)s")
    add_scowl_option(parser)
    options = parser.parse_args()
    try:
        listing = listing_of(options.dictionary)
        recipe = recipe_for(listing, options.scowl)
        amounts = features(recipe, choose_lists(listing, recipe, folder_of(listing.id)))
        report(amounts, load_dictionary(listing.id), options.files, options.hold_out)
    except (BadInput, OSError) as problem:
        sys.exit(str(problem))


if __name__ == "__main__":
    main()
