"""LibreOffice and TeX, as a teacher would use them. See docs/en/develop/testing.md."""

import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

_ODF = "urn:oasis:names:tc:opendocument:xmlns:{}:1.0"
ODF = {name: _ODF.format(name) for name in ("office", "style", "table", "text")}
ODF["fo"] = _ODF.format("xsl-fo-compatible")


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    return path or pytest.fail(f"{names[0]} is not on the PATH")


def converted(files, extension, opened_as):
    """Has LibreOffice open files of one folder, with a filter of its own, and save them there."""
    folder = files[0].parent
    command = [program("soffice"), f"-env:UserInstallation={(folder / 'profile').as_uri()}"]
    command += ["--headless", f"--infilter={opened_as}", "--convert-to", extension, *files]
    subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=600)
    return [file.with_suffix(f".{extension}") for file in files]


def odf_tree(file):
    return ElementTree.parse(file).getroot()


def attribute(element, name):
    prefix, local = name.split(":")
    return element.get(f"{{{ODF[prefix]}}}{local}")


def compiled(latex, folder, engine="pdflatex"):
    """The text of each page. Nothing may overflow, and pdfLaTeX may drop no character."""
    (folder / "file.tex").write_text(latex, encoding="utf-8")
    command = [program(engine), "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape"]
    run = subprocess.run([*command, "file.tex"], cwd=folder, capture_output=True, timeout=300)
    log = (folder / "file.log").read_text(encoding="utf-8", errors="replace")
    assert run.returncode == 0, log[-1500:]
    faults = "Overfull.*|.*invalid in math mode.*" + "|Missing character.*" * (engine == "pdflatex")
    assert re.findall(faults, log) == []
    return pdf_pages(folder / "file.pdf")


def pdf_pages(file):
    text = subprocess.check_output([program("pdftotext"), "-raw", file, "-"], encoding="utf-8")
    return text.split("\f")[:-1]
