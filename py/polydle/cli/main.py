"""The `polydle` command's entry point. Each subcommand is a module with `configure` and `run`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from polydle.cli import bench, deal, export, read, serve, solve, words
from polydle.words.errors import BadInput

COMMANDS = (words, solve, read, deal, bench, serve, export)
BAD_INPUT = 2


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """Reports a bad argument in one line, where argparse would print the usage as well."""
        raise BadInput(f"{message} (see {self.prog} --help)")


def main(argv: Sequence[str] | None = None) -> int:
    parser = _Parser(prog="polydle", description="A Wordle solver, and the Polydle game's tools.")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for command in COMMANDS:
        name = command.__name__.rpartition(".")[2]
        subparser = subparsers.add_parser(name, help=command.HELP, description=command.HELP)
        command.configure(subparser)
        subparser.set_defaults(run=command.run)
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")  # On Windows, a pipe is not UTF-8 by default.
    try:
        args = parser.parse_args(argv)
        status: int = args.run(args)
        sys.stdout.flush()
    except BadInput as problem:
        print("polydle:", *str(problem).splitlines(), file=sys.stderr)
        return BAD_INPUT
    except BrokenPipeError:  # The reader, such as `head`, has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    return status
