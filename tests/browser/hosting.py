"""A static host on loopback, like GitHub Pages, that a test can break on purpose."""

import gzip
import mimetypes
import shutil
import threading
import time
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

SITE = Path(__file__).parents[2] / "site"
SUB_PATH = "/some/path/"


def built_pages(site=SITE):
    """The address of every page of the built site, from its top."""
    pages = sorted(page.relative_to(site).as_posix() for page in site.rglob("index.html"))
    assert pages, "Build the site first: make build"
    return [page.removesuffix("index.html") for page in pages]


def unpack_folder_edition(destination):
    """Returns the `file:` address of its top, with a final slash."""
    shutil.unpack_archive(SITE / "magic-squares-offline.zip", destination)
    return (destination / "magic-squares").as_uri() + "/"


class Line:
    """A slow connection, which all that is being sent shares, packet by packet."""

    PACKET = 1460

    def __init__(self, bits_a_second, delay):
        self.seconds_a_byte, self.delay = 8 / bits_a_second, delay
        self.free_at = 0
        self.lock = threading.Lock()

    def carry(self, body):
        for start in range(0, len(body), self.PACKET):
            packet = body[start : start + self.PACKET]
            with self.lock:
                # A thread that wakes a little late must not leave the line idle.
                begins = max(self.free_at, time.monotonic() - 0.02)
                self.free_at = arrives = begins + len(packet) * self.seconds_a_byte
            time.sleep(max(arrives - time.monotonic(), 0))
            yield packet


@cache
def compressed(body):
    return gzip.compress(body, 6)


class Host(ThreadingHTTPServer):
    """Serves each folder of `mounts` under its path.

    `tamper(path, body, type)` may return another `(body, type)`; a body of None is a 404.
    With a `line`, files are gzipped and go at its speed, to pages and to workers alike.
    `headers` go with every file.
    """

    request_queue_size = 64

    def __init__(self, mounts=None):
        super().__init__(("127.0.0.1", 0), Handler)
        self.mounts = mounts or {SUB_PATH: SITE}
        self.tamper = lambda path, body, kind: (body, kind)
        self.line = None
        self.headers = {}
        self.requested = []
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + next(iter(self.mounts))
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()

    def __exit__(self, *details):
        self.stop()

    def handle_error(self, request, client_address):
        """A page that closes in the middle of a download is no fault."""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = unquote(urlsplit(self.path).path)
        self.server.requested.append(path)
        body, kind = self.server.tamper(path, *self.read(path))
        if body is None:
            self.send_error(404)
            return
        line = self.server.line
        if line:
            time.sleep(line.delay)
        self.send_response(200)
        if line:
            body = compressed(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        for header in self.server.headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.writelines(line.carry(body) if line else [body])

    def read(self, path):
        prefix = max((p for p in self.server.mounts if path.startswith(p)), key=len, default=None)
        if prefix is None:
            return None, None
        name = path.removeprefix(prefix) + ("index.html" if path.endswith("/") else "")
        file = self.server.mounts[prefix] / name
        kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
        return file.read_bytes() if file.is_file() else None, kind

    def log_message(self, *details):
        pass
