"""Publishing runs the linters, so the exercise shown to teachers must pass them."""

import subprocess
import sys

import pytest

from tests.exercises.teacher import COURSE, add_exercise, copy_project


@pytest.mark.parametrize("linter", ["ruff check", "ruff format --check", "mypy"])
def test_the_sample_exercises_pass_the_linters(linter, tmp_path):
    copy_project(tmp_path)
    add_exercise(tmp_path, "corners", "en")
    add_exercise(tmp_path, "coins", "fr")
    for name in ("four-corners", "4_corners"):
        add_exercise(tmp_path, name, "en")
    command = [sys.executable, "-m", *linter.split(), COURSE]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
