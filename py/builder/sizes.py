"""The limits on what a visitor downloads."""

import gzip
from dataclasses import dataclass

from builder.cache import cached_files
from builder.files import Files
from builder.programs import BuildError

BOOT_LIMIT = 550_000
TOTAL_LIMIT = 7_200_000
SLOW_TO_COMPRESS = 1_000_000


@dataclass(frozen=True)
class Sizes:
    """Gzipped bytes: before the page takes input, and in all."""

    boot: int
    total: int

    def __str__(self) -> str:
        return f"{self.boot / 1e3:.0f} KB to first input, {self.total / 1e6:.2f} MB in all, gzipped"


def check_sizes(site: Files, boot_files: list[str]) -> Sizes:
    """The site's download sizes. It raises `BuildError` if either is over its limit."""
    sizes = {name: len(gzipped(content)) for name, content in site.items()}
    measured = Sizes(sum(sizes[name] for name in boot_files), sum(sizes.values()))
    if measured.boot > BOOT_LIMIT or measured.total > TOTAL_LIMIT:
        limits = Sizes(BOOT_LIMIT, TOTAL_LIMIT)
        raise BuildError(f"The site is too large: {measured}. The limits are {limits}.")
    return measured


def gzipped(content: bytes) -> bytes:
    """The content, compressed as a typical host would. Large results are cached."""

    def compress() -> Files:
        return {"gz": gzip.compress(content, compresslevel=6, mtime=0)}

    if len(content) < SLOW_TO_COMPRESS:
        return compress()["gz"]
    return cached_files("gzip", {"content": content}, compress)["gz"]
