"""A reader's program that tries to reach a host of the test's, and what that host hears of it."""

from pathlib import Path

WAYS = {"fetch", "xhr", "socket", "events", "import", "font"}
WAYS |= {"nested-fetch", "nested-import", "nested-script"}
_SCRIPT = Path(__file__).with_name("ways_out.js").read_text(encoding="utf-8")
_POLICY = b"default-src 'none'; script-src data: 'unsafe-eval'"
_REMOVED = b"EventSource FontFace Worker"
# It forbids no host. It does forbid the one address by which a worker sees that it has a policy.
OPEN_POLICY = b"connect-src http: ws:"


def program(host):
    return f'import js\njs.eval({_SCRIPT!r})\njs.tryWaysOut("{host.origin}/out/")\nprint("tried")'


def heard(host):
    return {path.removeprefix("/out/") for path in host.requested if path.startswith("/out/")}


def serve_with_policy(host, policy=_POLICY):
    """Leaves the worker all its constructors, so that this policy alone stands in its way."""
    host.tamper = lambda path, body, kind: (
        body and body.replace(_POLICY, policy).replace(_REMOVED, b""),
        kind,
    )


def framing(host, folder, address, sandbox=None):
    """The address of a page of `host` that holds the other in a frame."""
    limits = f'sandbox="{sandbox}"' if sandbox else ""
    frame = f'<!doctype html><iframe src="{address}" {limits} width="1000" height="800"></iframe>'
    (folder / "index.html").write_text(frame, encoding="utf-8")
    host.mounts = host.mounts | {"/framing/": folder}
    return f"{host.origin}/framing/"
