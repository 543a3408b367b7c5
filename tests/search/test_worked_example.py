"""The example that opens docs/search.md is what the command prints."""

import re

from builder.files import ROOT
from polydle.cli.main import main


def test_the_worked_example(tmp_path, monkeypatch, capsys):
    page = (ROOT / "docs/search.md").read_text(encoding="utf-8")
    session = re.search(r"\$ echo (.*) > (.*)\n\$ polydle (.*)\n([^`]*)```", page)
    words, file, arguments, printed = session.groups()
    monkeypatch.chdir(tmp_path)
    (tmp_path / file).write_text(words)
    assert main(arguments.split()) == 0
    assert capsys.readouterr().out == printed
