import re
from contextlib import ExitStack
from functools import cache

import pytest
from playwright.sync_api import sync_playwright

from support import engines
from support.host import OFFLINE_FILE, Host
from support.marks import in_full


@pytest.fixture(scope="session")
def browsers():
    with sync_playwright() as playwright:
        yield cache(lambda engine: engines.launch(playwright, engine))


@pytest.fixture
def host():
    with Host() as host:
        yield host


@pytest.fixture
def new_visitor(browsers):
    """Makes a visitor in Chromium, with Playwright's options for a context."""
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(engines.visit(browsers("chromium"), **options))


@pytest.fixture
def visitor(new_visitor):
    return new_visitor()


@pytest.fixture(scope="session")
def open_page(browsers):
    """Starting Python is most of what a test costs, so those that can share a page do."""
    with Host() as host, engines.visit(browsers("chromium")) as visitor:
        visitor.open(host.url)
        visitor.get("answer")
        yield visitor, host


@pytest.fixture
def at(open_page):
    """Opens a route or link of the hosted site, in the shared page, with no saved work."""
    visitor, host = open_page
    visitor.start_afresh()

    def open_route(route):
        visitor.open(host.url + route)
        return visitor

    yield open_route
    errors, visitor.errors[:] = visitor.errors[:], []
    assert not errors


@pytest.fixture(params=[in_full("hosted"), "file"])
def address(request, host):
    """Most other tests use the hosted site, so the quick run takes the file here."""
    return host.url if request.param == "hosted" else OFFLINE_FILE


@pytest.fixture(params=["chromium", *(in_full(e) for e in ("firefox", "webkit"))])
def anyone(browsers, request):
    """A visitor in each browser that is under test."""
    engine = request.param
    system_webkit = engine == "webkit" and engines.has_webkitgtk()
    with engines.visit_in_webkitgtk() if system_webkit else engines.visit(browsers(engine)) as one:
        yield one


@pytest.fixture
def without_python(visitor, host):
    """Drafts need no solver, and a page without one reloads in a moment."""

    def withhold(response):
        if re.match("assets/(wasm|asm|stdlib)", response.name):
            response.status, response.body = 404, b""

    host.fault = withhold
    visitor.open(f"{host.url}#/fill")
    return visitor
