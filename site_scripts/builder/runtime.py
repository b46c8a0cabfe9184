"""Pyodide's files, and our Python compiled for it.

Most of Pyodide's start-up goes into compiling its standard library, which ships as source. So
the modules that we import are compiled here, by Pyodide itself under Node. The rest of them
make a file apart, which only students' and teachers' code needs.
"""

import ast
import gzip
import json
import shutil
import sys
from functools import cache
from importlib import import_module, metadata
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from site_scripts import locales
from site_scripts.builder.cache import cached, fingerprint
from site_scripts.builder.manual import widget_names
from site_scripts.builder.own_exercises import exercise_folders
from site_scripts.builder.places import LIBRARY, PACKAGE, source_files
from site_scripts.builder.toolchain import TOOLS, npm_packages, run_tool
from site_scripts.engine.rendering import COMPILED_TEMPLATES, WARMED_UP, environment, widget_module

LIBRARIES = ("jinja2", "markupsafe")

_PYODIDE = {"loader": "pyodide.mjs", "module": "pyodide.asm.mjs", "wasm": "pyodide.asm.wasm"}
_COMPILER = TOOLS / "precompile.py"
_CUSTOMISER = TOOLS / "sitecustomize.py"
_RUNNER = "in-pyodide.mjs"
_FOLDERS = ("components", "engine", "exercises", "locales", "widgets")
_PACKED = "out.bin"
_REST = "rest.bin"


def runtime_files(exercises: Path | None = None) -> dict[str, Path]:
    """The six files, by their names in browser/python/protocol.ts, with an author's exercises."""
    files = _common_files()
    if exercises is None:
        return files
    key = fingerprint([files["site"], *source_files(exercises)])
    folder = cached("exercises", key, lambda out: _add_exercises(out, files["site"], exercises))
    return files | {"site": folder / _PACKED}


@cache
def _common_files() -> dict[str, Path]:
    sources = _browser_sources()
    imports = _standard_imports(sources)
    # Templates compiled by one Jinja run on any other of the same minor version.
    jinja = metadata.version("jinja2").rpartition(".")[0]
    pyodide = cached("pyodide", fingerprint([]), _copy_pyodide)
    key = fingerprint([Path(__file__), _COMPILER, _CUSTOMISER, TOOLS / _RUNNER], *imports, jinja)
    standard = cached("stdlib", key, lambda out: _make_stdlib(out, imports))
    stdlib = standard / _PACKED
    site = cached("python", fingerprint(sources, key), lambda out: _make_site(out, sources, stdlib))
    files = {name: pyodide / file for name, file in _PYODIDE.items()}
    return files | {"stdlib": stdlib, "site": site / _PACKED, "rest": standard / _REST}


def _browser_sources() -> list[Path]:
    files = [PACKAGE / "__init__.py", *source_files(LIBRARY, *(PACKAGE / f for f in _FOLDERS))]
    return [
        f for f in files if LIBRARY / "cli" not in f.parents and f.suffix not in (".ts", ".css")
    ]


def _standard_imports(sources: list[Path]) -> list[str]:
    names = set()
    for path in sources:
        for node in ast.walk(ast.parse(path.read_bytes())) if path.suffix == ".py" else ():
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.module:
                names.add(node.module)
    return sorted(name for name in names if name.split(".")[0] in sys.stdlib_module_names)


def _copy_pyodide(folder: Path) -> None:
    for file in _PYODIDE.values():
        shutil.copyfile(npm_packages() / "pyodide" / file, folder / file)


def _make_stdlib(folder: Path, imports: list[str]) -> None:
    files = {"imports.json": json.dumps([*imports, *LIBRARIES]).encode()}
    files[f"in/{_CUSTOMISER.name}"] = _CUSTOMISER.read_bytes()
    for name in LIBRARIES:
        for module in Path(str(import_module(name).__file__)).parent.glob("*.py"):
            files[f"in/{name}/{module.name}"] = module.read_bytes()
    _compile(folder, files)


def _make_site(folder: Path, sources: list[Path], stdlib: Path) -> None:
    """Sentences go in as JSON and templates as Python, in place of their sources."""
    made: dict[str, object] = {}
    replaced = {path for path in sources if path.suffix == ".html"}
    for language in locales.LANGUAGES:
        for topic, parts in locales.topics(language).items():
            made[f"locales/{language}/{topic}.json"] = locales.read_topic(language, topic)
            replaced |= {part for part in parts if PACKAGE in part.parents}
    made[f"engine/{WARMED_UP}"] = [
        n for n in widget_names() if hasattr(widget_module(n), "warm_up")
    ]

    files = {"stdlib.zip": gzip.decompress(stdlib.read_bytes())}
    for name, data in made.items():
        files[f"in/{PACKAGE.name}/{name}"] = json.dumps(data, ensure_ascii=False).encode()
    for path in {*sources} - replaced:
        files[f"in/{path.relative_to(PACKAGE.parent).as_posix()}"] = path.read_bytes()
    with TemporaryDirectory() as compiled:
        environment().compile_templates(compiled, ["html"], zip=None, ignore_errors=False)
        for path in Path(compiled).iterdir():
            files[f"in/{COMPILED_TEMPLATES}/{path.name}"] = path.read_bytes()
    _compile(folder, files, "stdlib.zip")


def _compile(folder: Path, files: dict[str, bytes], *stdlib: str) -> None:
    """Run the compiler among these files, with the one named `stdlib` as its standard library."""
    with TemporaryDirectory() as name:
        work = Path(name)
        for path, data in files.items():
            (work / path).parent.mkdir(parents=True, exist_ok=True)
            (work / path).write_bytes(data)
        # Columns only serve to underline a source, and none is shipped.
        run_tool(_RUNNER, _COMPILER, work, *(work / path for path in stdlib), "--no-columns")
        for packed in work.glob("*.bin"):
            shutil.copyfile(packed, folder / packed.name)


def _add_exercises(folder: Path, site: Path, exercises: Path) -> None:
    """They go in as source, since compiling them would take Node."""
    course = f"{PACKAGE.name}/exercises/course"
    packed = BytesIO(gzip.decompress(site.read_bytes()))
    with ZipFile(packed, "a") as archive:
        for exercise in exercise_folders(exercises):
            archive.writestr(ZipInfo(f"{course}/{exercise.name}/"), b"")
            for file in source_files(exercise):
                name = file.relative_to(exercises).as_posix()
                archive.writestr(ZipInfo(f"{course}/{name}"), file.read_bytes())
    (folder / _PACKED).write_bytes(gzip.compress(packed.getvalue(), 8, mtime=0))
