import json
import os
import signal
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest

import magiclib
from magiclib.cli import main
from magiclib.text import FORMATS

COMMAND = [sys.executable, "-m", "magiclib"]
ROOT = Path(magiclib.__file__).parent.parent
LO_SHU = "8 1 6\n3 5 7\n4 9 2\n"

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and pseudo-terminals")


@pytest.fixture
def verify_file(tmp_path, capsys):
    def run(content, *options):
        file = tmp_path / "grid.txt"
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return main(["verify", str(file), *options]), *capsys.readouterr()

    return run


@pytest.fixture
def terminal():
    keyboard, device = os.openpty()
    yield keyboard, device
    os.close(keyboard)
    os.close(device)


def start(*arguments, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*COMMAND, *arguments], cwd=ROOT, **pipes | options)


def test_generate_prints_the_square_in_the_chosen_format(capsys):
    assert main(["generate", "3"]) == 0
    assert capsys.readouterr() == (LO_SHU, "")
    assert main(["generate", "3", "--method", "siamese", "--format", "csv"]) == 0
    assert capsys.readouterr().out == "8,1,6\n3,5,7\n4,9,2\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["generate", "2"], "order 2"),
        (["generate", "-3"], "cannot be -3"),
        (["generate", "x"], "not 'x'"),
        (["generate", "1,000"], "not '1,000'"),
        (["generate", "2001"], "at most 2000"),
        (["generate", "4", "--method", "siamese"], "cannot build order 4"),
        (["verify", "no-such-file.csv"], "Cannot read no-such-file.csv"),
        (["verify", "."], "Cannot read ."),
    ],
)
def test_bad_input_exits_with_2_and_its_cause(arguments, cause, capsys):
    assert main(arguments) == 2
    output, errors = capsys.readouterr()
    assert not output
    assert cause in errors


@pytest.mark.parametrize("name", FORMATS)
def test_generate_never_holds_the_whole_text(name, tmp_path, monkeypatch):
    square, file = magiclib.generate(200), tmp_path / "square"
    monkeypatch.setattr("magiclib.cli.generating.generate", lambda *_, having: square)
    with file.open("w") as output, monkeypatch.context() as patch:
        patch.setattr("sys.stdout", output)
        tracemalloc.start()
        try:
            status = main(["generate", "200", "--format", name])
            _, peak = tracemalloc.get_traced_memory()
        finally:
            tracemalloc.stop()
    assert (status, file.read_text()) == (0, magiclib.export(square, name))
    assert peak < file.stat().st_size


def test_a_lack_of_memory_is_one_line(verify_file, monkeypatch):
    def exhaust(text):
        raise MemoryError

    monkeypatch.setattr("magiclib.cli.verifying.read_problem", exhaust)
    message = "magiclib: There is not enough memory for a grid of this size.\n"
    assert verify_file(LO_SHU) == (2, "", message)


def test_version_is_the_librarys(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"magiclib {magiclib.__version__}\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_verify_reads_utf_8_and_utf_16(verify_file, encoding):
    sentence = "Normal magic square of order 3: every line adds up to 15.\n"
    assert verify_file(f"Carré\n{LO_SHU}".encode(encoding)) == (0, sentence, "")


def test_a_windows_csv_is_read_unless_a_bad_byte_is_in_a_cell(verify_file):
    text = "Carré de l'été;;\r\n6;1;8\r\n7;5;3\r\n2;9;4\r\n"
    assert verify_file(text.encode("cp1252"))[0] == 0
    status, _, error = verify_file(text.replace("5", "5²").encode("cp1252"))
    assert status == 2
    assert "row 2, column 2" in error


@pytest.mark.parametrize(
    ("text", "status"), [("5 5\n5 5", 0), ("1 2\n2 1", 1), ("1 2\n3 ?", 1), ("1 2\n3", 2)]
)
def test_the_exit_status_of_verify_follows_the_verdict(verify_file, text, status):
    assert verify_file(text)[0] == status


def test_verify_prints_each_failing_line(verify_file):
    assert verify_file("2 7 6\n9 5 1\n6 3 8")[1].splitlines()[1:] == [
        "Row 3 adds up to 17, 2 more than 15.",
        "Column 1 adds up to 17, 2 more than 15.",
        "The diagonal from the top right adds up to 17, 2 more than 15.",
        "Repeated: 6.",
        "Missing from 1 to 9: 4.",
    ]


def test_json_has_the_fields_of_the_report_with_exact_numbers(verify_file):
    report = json.loads(verify_file("0.5 1\n1 ?", "--json")[1])
    lines = report.pop("lines")
    assert report == {
        "verdict": "incomplete",
        "constant": "3/2",
        "repeated": [1],
        "missing": [2, 3, 4],
        "notes": [],
        "repair": None,
    }
    assert lines[1] == {"kind": "row", "index": 1, "total": 1, "ok": None}


@pytest.mark.parametrize("content", [b"\x89PNG\r\n\x1a\n\0\0", b"PK\x03\x04\0\0\n1\n"])
def test_a_binary_file_is_refused(verify_file, content):
    status, _, errors = verify_file(content)
    assert status == 2
    assert "not text" in errors


def test_a_message_survives_an_output_encoding_that_lacks_its_characters():
    process = start("verify", env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    _, errors = process.communicate("1 2\n3 洛書".encode())
    assert process.returncode == 2
    assert b"row 2, column 2" in errors


def test_without_a_terminal_generate_needs_an_order():
    process = start("generate")
    assert b"give an order" in process.communicate(b"")[1]
    assert process.returncode == 2


def test_a_closed_pipe_ends_quietly():
    with start("generate", "500") as process:
        process.stdout.read(1)
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141


@posix
def test_on_a_terminal_generate_asks_until_it_has_an_order(terminal):
    keyboard, device = terminal
    os.write(keyboard, b"two\n3\n")
    output, errors = start("generate", stdin=device).communicate()
    assert output.decode() == LO_SHU
    assert errors.count(b"Order (") == 2


@posix
def test_ctrl_c_ends_without_a_traceback(terminal):
    # A test run in the background inherits an ignored SIGINT, which a terminal's would not.
    def heed_interrupts():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with start("generate", stdin=terminal[1], preexec_fn=heed_interrupts) as process:
        process.stderr.read(1)
        process.send_signal(signal.SIGINT)
        assert b"Traceback" not in process.stderr.read()
    assert process.returncode == 130


def test_the_animation_fills_the_square_then_leaves_it_printed(monkeypatch, capsys):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    for name, value in {"TERM": "xterm", "COLUMNS": "80", "LINES": "24"}.items():
        monkeypatch.setenv(name, value)
    assert main(["generate", "3", "--animate"]) == 0
    *frames, last = capsys.readouterr().out.split("\x1b[3A")
    assert len(frames) == 9
    assert frames[1] == ". 1 .\n. . .\n. . \x1b[7m2\x1b[0m\n"
    assert last == f"\r\x1b[J{LO_SHU}"


def test_an_animation_into_a_pipe_is_only_the_square(capsys):
    assert main(["generate", "3", "--animate"]) == 0
    assert capsys.readouterr().out == LO_SHU


def test_importing_the_library_leaves_the_command_line_out():
    check = "import sys, magiclib; sys.exit('argparse' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=ROOT).returncode == 0
