"""Create or update the catalogues in static/languages, and list what is left to do in them."""

import argparse
import sys

from builder.files import ROOT
from builder.languages import catalogues
from builder.languages.checks import catalogue_problems
from builder.languages.extraction import python_sources, template
from builder.languages.marking import marking_problems, unmarked_sentences
from builder.programs import BuildError


def main() -> int:
    parser = argparse.ArgumentParser(prog="build.py translate", description=__doc__)
    parser.add_argument("ids", nargs="*", metavar="ID", help="such as es; by default, every one")
    parser.add_argument("--check", action="store_true", help="change nothing; fail on a problem")
    options = parser.parse_args()
    ids = options.ids or [path.stem for path in sorted(catalogues.FOLDER.glob("*.po"))]
    wanted = template()
    problems = [
        f"{path}:{problem}"
        for path, source in python_sources().items()
        for problem in (*marking_problems(source), *unmarked_sentences(source))
    ]
    for id in ids:
        path = catalogues.FOLDER / f"{id}.po"
        if not options.check:
            catalogues.update_catalogue(id, wanted)
        elif not path.exists():
            raise BuildError(f"There is no {path.name}. Run `python3 build.py translate {id}`.")
        found = list(catalogue_problems(catalogues.read_catalogue(path), wanted))
        print(f"{path.relative_to(ROOT)}: {len(wanted)} messages, {len(found)} to do")
        problems += [f"{path.relative_to(ROOT)}:{problem}" for problem in found]
    if options.check and problems:
        print(*problems, sep="\n")
        return 1
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except BuildError as error:
        sys.exit(str(error))
