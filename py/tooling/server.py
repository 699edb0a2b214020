"""`build.py serve`."""

import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from .shell import DIST, announce

USUAL_PORT = 8000


def serve(port: int | None) -> None:
    """Serve dist/site/ on loopback until interrupted."""
    handler = partial(SimpleHTTPRequestHandler, directory=str(DIST / "site"))
    for candidate in (USUAL_PORT, 0) if port is None else (port,):
        try:
            server = ThreadingHTTPServer(("127.0.0.1", candidate), handler)
        except (OSError, OverflowError) as error:
            failure = f"Port {candidate} cannot be used: {error}"
            continue
        announce(f"Serving on http://127.0.0.1:{server.server_port}/ (Ctrl+C stops)")
        with server, suppress(KeyboardInterrupt):
            server.serve_forever()
        return
    sys.exit(failure)
