"""Browsers that withhold something."""

import pytest

from support.visitor import eventually

BLOCKED = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("blocked", "SecurityError") },
})"""
FULL = """for (let size = 2 ** 22, key = 0; size >= 1; ) {
    try { localStorage.setItem(key++, "x".repeat(size)) } catch { size /= 2 }
}"""


@pytest.mark.full
@pytest.mark.parametrize("storage", [BLOCKED, FULL], ids=["blocked", "full"])
def test_without_storage_the_address_keeps_the_work(visitor, host, storage):
    visitor.page.add_init_script(storage)
    visitor.open(f"{host.url}#/fill")
    visitor.fill("judge-input", "4 5")
    visitor.sees("answer", "2688")
    visitor.reads("unsaved", "not saving your work")
    eventually(lambda: "/v1" in visitor.js("() => location.hash"))
    visitor.reload()
    visitor.sees("answer", "2688")


def test_copying(new_visitor, host):
    visitor = new_visitor(permissions=["clipboard-read", "clipboard-write"])
    visitor.open(f"{host.url}#/fill")
    pasted = "() => navigator.clipboard.readText()"
    visitor.click("answer-copy")
    eventually(lambda: visitor.js(pasted) == "7136")

    visitor.js("() => { navigator.clipboard.writeText = () => Promise.reject() }")
    shared = visitor.share()
    visitor.click("share-link-copy")
    eventually(lambda: visitor.js(pasted) == shared)

    visitor.js("() => { document.execCommand = () => false }")
    visitor.click("share-link-copy")
    visitor.reads("notice", "would not copy")


@pytest.mark.full
@pytest.mark.parametrize(
    "age",
    [
        "delete window.WebAssembly",
        "delete window.DecompressionStream; delete window.CompressionStream",
        "WebAssembly.compileStreaming = () => Promise.reject(new WebAssembly.CompileError())",
    ],
)
def test_a_browser_too_old_still_shows_the_example_and_says_why(visitor, host, age):
    visitor.page.add_init_script(age)
    visitor.open(f"{host.url}#/fill")
    visitor.reads("error", "too old to run Python")
    visitor.sees("answer", "7136")


def test_without_javascript_the_page_says_what_it_needs(new_visitor, host):
    visitor = new_visitor(java_script_enabled=False)
    visitor.open(host.url)
    assert visitor.page.get_by_text("needs JavaScript").is_visible()
