"""What a teacher does who follows the page on adding an exercise, in a copy of the project."""

import re
import shutil

from site_scripts.builder.places import PROJECT
from site_scripts.exercises.lesson import read_lesson

COURSE = "site_scripts/exercises/course"
MODEL = "rows_are_magic"
NAMED_BLOCK = re.compile(r'^(`{3,})\w+ title="([\w.]+)"\n(.*?)^\1$', re.M | re.S)


def copy_project(root):
    """With one exercise only: the course may be a teacher's, and have the page's sample already."""
    ignore = shutil.ignore_patterns("__pycache__", "node_modules")
    for folder in ("magiclib", "site_scripts"):
        shutil.copytree(PROJECT / folder, root / folder, ignore=ignore)
    shutil.copy(PROJECT / "pyproject.toml", root)
    for folder in (root / COURSE).iterdir():
        if folder.is_dir() and folder.name != MODEL:
            shutil.rmtree(folder)


def add_exercise(root, name, language):
    """Copy a folder and give it the files that the page shows. Returns its lesson."""
    folder = shutil.copytree(root / COURSE / MODEL, root / COURSE / name)
    for text in folder.glob("*.md"):
        text.unlink()
    guide = (PROJECT / "docs" / language / "new-exercise.md").read_text(encoding="utf-8")
    for _, file, content in NAMED_BLOCK.findall(guide):
        (folder / file).write_text(content, encoding="utf-8")
    return read_lesson((folder / f"{language}.md").read_text(encoding="utf-8"), language)
