import hashlib
import tarfile

import pytest

from polydle.words.errors import BadInput
from wordtools import npm


@pytest.fixture
def tarball(tmp_path):
    (tmp_path / "words.txt").write_text("cat\ncrane")
    with tarfile.open(tmp_path / "words.tgz", "w:gz") as archive:
        archive.add(tmp_path / "words.txt", "package/words.txt")
    return tmp_path / "words.tgz"


def test_the_pinned_package_is_read(tarball):
    sha256 = hashlib.sha256(tarball.read_bytes()).hexdigest()
    assert npm.unpack(tarball, sha256) == {"words.txt": "cat\ncrane"}


def test_any_other_package_is_refused(tarball):
    with pytest.raises(BadInput, match="not the pinned"):
        npm.unpack(tarball, npm.SHA256["word-list@4.1.0"])


def test_a_missing_npm_is_explained(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BadInput, match="npm is needed"):
        npm.fetch("word-list@4.1.0")
