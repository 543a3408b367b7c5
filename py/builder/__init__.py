"""The steps of build.py: from sources and pinned packages to a static site."""
