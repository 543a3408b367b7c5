#!/usr/bin/env python3
"""Build, serve and test Polydle. `python3 build.py --help` lists the commands."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (the message is for older Pythons)
        sys.exit("Polydle needs Python 3.11 or later.")
    sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))
    from builder.commands import main

    sys.exit(main())
