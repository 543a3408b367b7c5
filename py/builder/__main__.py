"""Build the site into the folder given. build.py runs this inside .venv."""

import sys
from pathlib import Path

from builder.programs import BuildError
from builder.site import build_site

if __name__ == "__main__":
    try:
        print(f"Built {sys.argv[1]}: {build_site(Path(sys.argv[1]))}", flush=True)
    except BuildError as error:
        sys.exit(str(error))
