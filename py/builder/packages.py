"""Other people's packages, pinned by version and hash, and fetched with npm and pip."""

import hashlib
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from builder.cache import cached_folder
from builder.files import Files, write_files
from builder.programs import BuildError, run


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    sha256: str
    download: Callable[["Package", Path], Files]

    def folder(self) -> Path:
        """The unpacked package, fetched on first use."""
        return cached_folder(self.name.replace("/", "-").lstrip("@"), self.sha256[:12], self._fetch)

    def verified(self, folder: Path) -> Path:
        """The one archive that was downloaded into a folder, if it is the pinned one."""
        (archive,) = folder.iterdir()
        actual = hashlib.sha256(archive.read_bytes()).hexdigest()
        if actual != self.sha256:
            raise BuildError(f"{archive.name} has SHA-256 {actual}, not the pinned {self.sha256}.")
        return archive

    def _fetch(self, folder: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            write_files(folder, self.download(self, Path(scratch)))


def from_npm(package: Package, scratch: Path) -> Files:
    """Downloads a package with npm, and returns its files."""
    run("npm", "pack", f"{package.name}@{package.version}", cwd=scratch)
    with tarfile.open(package.verified(scratch)) as archive:
        return {
            member.name.removeprefix("package/"): stream.read()
            for member in archive
            if (stream := archive.extractfile(member))
        }


def from_pypi(package: Package, scratch: Path) -> Files:
    """Downloads a package's wheel for the pinned Pyodide with pip, and returns its files."""
    run(
        sys.executable,
        *("-m", "pip", "download", "--no-deps", "--only-binary=:all:", "--dest", scratch),
        *("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"),
        f"{package.name}=={package.version}",
    )
    with zipfile.ZipFile(package.verified(scratch)) as wheel:
        return {name: wheel.read(name) for name in wheel.namelist() if not name.endswith("/")}


PYSCRIPT = Package(
    "@pyscript/core",
    "0.7.31",
    "b2ca1a0c0956aebd990a7c8524cca1eb061444a8319a7264d2f31ef30bea276a",
    from_npm,
)
# mpy-cross, in pyproject.toml, must write bytecode that this version reads.
MICROPYTHON = Package(
    "@micropython/micropython-webassembly-pyscript",
    "1.27.0",
    "303919763c8ebfe5923b9da66226c20dce44ad72b604b225fb39338ea15367af",
    from_npm,
)
# 314.0.8 lacks the guard for iOS that `runtimes.require_ios_guard` looks for.
PYODIDE = Package(
    "pyodide",
    "314.0.7",
    "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0",
    from_npm,
)
NUMPY = Package(
    "numpy",
    "2.6.0rc1",
    "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
    from_pypi,
)
# pyproject.toml pins the same version for the command's tests.
CHARDET = Package(
    "chardet",
    "7.8.0",
    "e3cb7e2dd1522269dc1ac66be97f7c15275d302d08038e43d1cf605fbc63bd11",
    from_pypi,
)
# pyproject.toml pins the same version for the tests.
SEGNO = Package(
    "segno",
    "1.6.6",
    "28c7d081ed0cf935e0411293a465efd4d500704072cdb039778a2ab8736190c7",
    from_pypi,
)
# Tools that run on Node. Each works without any other package, and none is shipped.
ESBUILD = Package(
    "esbuild-wasm",
    "0.28.2",
    "61594de12ce998652be2aa0ab72dda54bfa49407fb37ee3464468a2aac306baa",
    from_npm,
)
SWC_HTML = Package(
    "@swc/html-wasm",
    "1.16.21",
    "8474b3caf455c0b11cf7e406ff1ded1e46a07ddc4b1800c9728c875205f7b508",
    from_npm,
)
PRETTIER = Package(
    "prettier",
    "3.10.3",
    "ffa3b7561988ecf005bf73684c2a04364470f11c8c12834224bc8915d797467c",
    from_npm,
)
# For the accessibility tests only.
AXE = Package(
    "axe-core",
    "4.14.1",
    "e6b0ce02b84d892e2e33e403485e7f3d6c29e2be6df65daf44d89ba564139745",
    from_npm,
)
