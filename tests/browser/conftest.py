from contextlib import ExitStack
from functools import cache

import pytest
from playwright.sync_api import sync_playwright

from support import engines
from support.host import OFFLINE_FILE, Host


@pytest.fixture(scope="package")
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


@pytest.fixture
def at(visitor, host):
    """Opens a route or link of the hosted site in Chromium."""

    def open_route(route):
        visitor.open(host.url + route)
        return visitor

    return open_route


@pytest.fixture(params=["hosted", "file"])
def address(request, host):
    return host.url if request.param == "hosted" else OFFLINE_FILE


@pytest.fixture
def anyone(browsers, engine):
    """A visitor in each browser that is under test."""
    system_webkit = engine == "webkit" and engines.has_webkitgtk()
    with engines.visit_in_webkitgtk() if system_webkit else engines.visit(browsers(engine)) as one:
        yield one
