"""A static host on loopback, under a sub-path, that can be told to misbehave."""

import mimetypes
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tooling.shell import DIST

SUB_PATH = "/some/sub-path/"
OFFLINE_FILE = (DIST / "gridcount.html").as_uri()
FULL_FILE = (DIST / "gridcount-full.html").as_uri()


class Response:
    """What is about to be sent. A fault changes it; `held` bytes go out and the rest waits."""

    def __init__(self, name, file):
        self.name = name
        self.status = 200 if file.is_file() else 404
        self.body = file.read_bytes() if file.is_file() else b"not found"
        self.headers = {"Content-Type": mimetypes.types_map.get(file.suffix, "text/plain")}
        self.held = None


class Host(ThreadingHTTPServer):
    def __init__(self, folder=DIST / "site"):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder = folder
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + SUB_PATH
        self.fault = None
        self.release = threading.Event()
        self.sent = []
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def server_close(self):
        self.release.set()
        self.shutdown()
        super().server_close()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.path.partition("?")[0].removeprefix(SUB_PATH) or "index.html"
        inside = self.path.startswith(SUB_PATH) and ".." not in name
        response = Response(name, self.server.folder / (name if inside else "nothing"))
        if self.server.fault:
            self.server.fault(response)
        self.server.sent.append((name, len(response.body)))
        with suppress(ConnectionError):
            self.send_response(response.status)
            for header in ({"Content-Length": len(response.body)} | response.headers).items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(response.body[: response.held])
            if response.held is not None:
                self.server.release.wait(120)
                self.wfile.write(response.body[response.held :])

    def log_message(self, *_):
        pass
