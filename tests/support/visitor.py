"""One person at one page, whichever tool drives the browser.

A target is a test id, or a CSS selector if it has any other character than a test id can.
"""

import re
import time

from selenium.webdriver import ActionChains, Keys

PATIENCE_SECONDS = 60

# Whether the middle of each edge of every match is on screen, with nothing else on top.
SHOWS = """(selector) => [...document.querySelectorAll(selector)].map((part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const points = [[left + 2, y], [right - 2, y], [x, top + 2], [x, bottom - 2]];
    return points.every((point) => part.contains(document.elementFromPoint(...point)));
})"""


def css(target):
    return f'[data-testid="{target}"]' if re.fullmatch(r"[\w-]+", target) else target


def cell(row, col, board="board"):
    return f'{css(board)} [data-cell="{row},{col}"]'


def eventually(look, accept=bool, seconds=PATIENCE_SECONDS):
    deadline = time.monotonic() + seconds
    # Looking takes processor time from the page, so a long wait looks less often.
    nap = 0.01
    while not accept(seen := look()):
        assert time.monotonic() < deadline, f"gave up waiting; last saw {seen!r:.500}"
        time.sleep(nap := min(nap * 1.3, 0.15))
    return seen


def in_view(visitor, target):
    return eventually(lambda: visitor.js(SHOWS, css(target)), lambda s: s and all(s), seconds=10)


class Visitor:
    def read(self, target, what="textContent"):
        """A property or attribute of the target; None if it is absent or its result is stale."""
        script = """([selector, what]) => {
            const found = document.querySelector(selector);
            if (!found || found.closest(".stale")) return null;
            return found[what] ?? found.getAttribute(what);
        }"""
        return self.js(script, [css(target), what])

    def get(self, target, what="textContent"):
        return eventually(lambda: self.read(target, what))

    def sees(self, target, text, what="textContent"):
        """Wait until the target's text is `text`, or holds a match if that is a pattern."""
        fits = text.search if isinstance(text, re.Pattern) else text.__eq__
        return eventually(lambda: self.read(target, what), lambda s: s is not None and fits(s))

    def reads(self, target, words):
        return self.sees(target, re.compile(re.escape(words)))

    def count(self, target):
        return self.js("(selector) => document.querySelectorAll(selector).length", css(target))

    def settle(self):
        """Wait until Python has nothing to do, and what it said has been drawn."""
        for _ in range(2):
            self.sees("activity", "idle", "data-phase")
            self.js("() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")

    def start_afresh(self):
        """Forget the saved work and leave the view, but keep the Python that has started."""
        self.js("""() => {
            document.querySelector(".panel .spread button")?.click();
            location.hash = "#/nowhere";
        }""")
        eventually(lambda: not self.count("nav.tabs"))
        self.wait_until_written()
        self.js("""() => Promise.all(["gridcount", "gridcount.classes"].map((name) =>
            new Promise((onsuccess) => Object.assign(indexedDB.deleteDatabase(name), { onsuccess }))
        )).then(() => localStorage.clear())""")

    def wait_until_written(self):
        """Wait until every change to a problem is in the database."""
        eventually(lambda: ".unwritten." not in self.js("() => Object.keys(localStorage).join()"))

    def wait_until_kept(self):
        """Wait until the service worker has the site for use offline."""
        eventually(
            lambda: self.js("() => navigator.serviceWorker.controller?.state == 'activated'")
        )

    def share(self):
        self.click("share")
        return self.get("share-link", "value")

    def verdict(self, seconds=PATIENCE_SECONDS):
        eventually(lambda: self.read("verdict", "data-phase") == "done", seconds=seconds)
        eventually(lambda: not self.count("check-progress"))
        return self.get("verdict", "data-verdict")

    def tab_to(self, target):
        """Reach the target with the Tab key alone."""
        eventually(lambda: self.count(target))
        for _ in range(150):
            if self.js("(selector) => document.activeElement.matches(selector)", css(target)):
                return
            # In the editor, Tab indents unless Escape came first.
            self.press(*["Escape"] * self.count(".cm-focused"), "Tab")
        raise AssertionError(f"Tab never reaches {target}")


class PlaywrightVisitor(Visitor):
    def __init__(self, page):
        self.page = page
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(error.message))
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.open, self.reload, self.js = page.goto, page.reload, page.evaluate

    def click(self, target, **options):
        self.page.click(css(target), **options)

    def fill(self, target, text):
        if target != "code":
            return self.page.fill(css(target), text)
        # The editor keeps a selection of its own, which only its own keys are sure to change.
        self.page.press(css(target), "ControlOrMeta+a")
        return self.page.keyboard.insert_text(text)

    def enter(self, target, text):
        """Fill a field that waits for Enter."""
        self.fill(target, text)
        self.press("Enter")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def choose_file(self, target, name, data):
        self.page.set_input_files(css(target), {"name": name, "mimeType": "", "buffer": data})

    def choose_from_disk(self, target, *paths):
        self.page.set_input_files(css(target), paths)

    def drag_from_disk(self, target, *paths):
        """A real drop, of which the browser itself lists the folders. Only in Chromium."""
        place = self.page.locator(css(target))
        place.scroll_into_view_if_needed()
        box = place.bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        data = {"items": [], "files": [*map(str, paths)], "dragOperationsMask": 1}
        session = self.page.context.new_cdp_session(self.page)
        for event in ("dragEnter", "dragOver", "drop"):
            session.send("Input.dispatchDragEvent", {"type": event, "data": data, **point})

    def download(self, target):
        with self.page.expect_download() as download:
            self.click(target)
        return download.value.path().read_bytes()


class SeleniumVisitor(Visitor):
    def __init__(self, driver):
        self.driver = driver
        self.open, self.reload = driver.get, driver.refresh

    def js(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def click(self, target):
        eventually(lambda: self.count(target))
        script = "(selector) => document.querySelector(selector).scrollIntoView({block: 'center'})"
        self.js(script, css(target))
        self.driver.find_element("css selector", css(target)).click()

    def choose_from_disk(self, target, *paths):
        eventually(lambda: self.count(target))
        self.driver.find_element("css selector", css(target)).send_keys("\n".join(map(str, paths)))

    def fill(self, target, text):
        self.click(target)
        self.press("Control+a", *text.replace("\n", Keys.ENTER))

    def choose_file(self, target, name, data):
        script = """([selector, name, bytes]) => {
            const [input, given] = [document.querySelector(selector), new DataTransfer()];
            given.items.add(new File([new Uint8Array(bytes)], name));
            input.files = given.files;
            input.dispatchEvent(new Event("change"));
        }"""
        eventually(lambda: self.count(target))
        self.js(script, [css(target), name, list(data)])

    def press(self, *keys):
        actions = ActionChains(self.driver, duration=0)
        for key in keys:
            names = [re.sub("(?<=.)(?=[A-Z])", "_", name).upper() for name in key.split("+")]
            chord = [getattr(Keys, *pair) for pair in zip(names, key.split("+"), strict=True)]
            for part in chord:
                actions.key_down(part)
            for part in reversed(chord):
                actions.key_up(part)
        actions.perform()
