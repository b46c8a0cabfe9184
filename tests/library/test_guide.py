"""The library's pages say what the library does."""

import doctest
import io
import re
import shlex
import sys
from pathlib import Path

import pytest

import magiclib
from magiclib.cli import main

PAGES = Path(__file__).parents[2] / "docs/en/library"


def page(name):
    return (PAGES / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["index.md", "homework.md", "texts.md", "../../../README.md"])
def test_the_python_examples_give_what_they_show(name):
    results = doctest.testfile(str(PAGES / name), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


@pytest.mark.parametrize(
    ("piped", "arguments", "shown"),
    re.findall(r'\$ (?:echo "(.*)" \| )?magiclib (.*)\n([^$`]*)', page("command-line.md")),
)
def test_the_commands_print_what_they_show(piped, arguments, shown, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(piped.encode()), "utf-8"))
    monkeypatch.setattr("sys.stderr", sys.stdout)  # A terminal shows both, in order.
    main(shlex.split(arguments))
    assert capsys.readouterr().out == shown


def test_the_reference_has_every_public_name():
    documented = re.findall(r"(?m)^::: magiclib\.(\w+)$", page("reference.md"))
    assert sorted(documented) == sorted(magiclib.__all__)
