"""A sheet as a page to print. Names and outputs are only ever text in it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape

from ..core.messages import in_language, translate
from .sheet import Cell, Column, Group, Row, Sheet
from .table import diagnosis, headings

_GENERATOR = '<meta name="generator" content="gridcount">'
_STYLE = """
body { max-width: 64rem; margin: 1.5rem auto; padding: 0 1rem; color: #1f2328; background: #fff;
  font: 14px/1.6 system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif;
  overflow-wrap: anywhere }
h2 { margin-top: 1.8rem; break-after: avoid } h3, p { margin: .3rem 0 }
.wide { overflow-x: auto } table { width: 100%; border-collapse: collapse; font-size: 11px }
th, td { padding: .15rem .1rem; border: 1px solid #ccc; text-align: center; white-space: nowrap }
tbody th { min-width: 4em; text-align: left; white-space: normal }
td.failed { background: #fbe9e7; color: #b3261e; font-weight: 700; print-color-adjust: exact }
section { padding: .5rem 0; border-top: 1px solid #ccc } section, tr { break-inside: avoid }
.texts { display: flex; gap: .8rem } .texts > * { flex: 1; min-width: 0 }
pre { margin: 0; padding: .3rem .5rem; border: 1px solid #ccc; white-space: pre-wrap }
small { color: #5b616b } @page { margin: 12mm }
@media print { body { margin: 0; padding: 0 } .link { display: none } table { font-size: 9px } }
"""


def title_of(sheet: Sheet, language: str) -> str:
    """With the contest's name and its date."""
    return f"{translate('grade.title', language, title=sheet['title']).strip()} {sheet['date']}"


def as_html(sheet: Sheet, language: str, site: str) -> bytes:
    """One file with no script, which asks for nothing else."""
    body = [_tag("p", in_language(note, language)) for note in sheet["notes"]]
    is_contest = len(sheet["problems"]) > 1
    if is_contest:
        body.append(_totals(sheet, language))
    for problem in sheet["problems"]:
        cells = {row["name"]: row["problems"][problem["name"]] for row in sheet["students"]}
        if is_contest:
            body.append(_tag("h1", problem["title"]))
        body += _problem(problem, cells, language, site)
    return _document(title_of(sheet, language), body, language)


def students_page(sheet: Sheet, row: Row, language: str, site: str) -> bytes:
    """One student's findings, and nothing of anyone else."""
    body = [_tag("h2", f"{row['name']} · {row['score_text']}")]
    body += (
        _findings(problem["title"], row["problems"][problem["name"]], language, site)
        for problem in sheet["problems"]
    )
    return _document(title_of(sheet, language), body, language)


def is_our_page(data: bytes) -> bool:
    """Does it start as one of ours does?"""
    return _GENERATOR.encode() in data[:200]


def _document(title: str, body: Sequence[str], language: str) -> bytes:
    return (
        f'<!doctype html>\n<html lang="{"zh-Hans" if language == "zh" else "en"}">\n'
        f'<meta charset="utf-8">\n{_GENERATOR}\n'
        '<meta name="viewport" content="width=device-width">\n'
        '<meta http-equiv="Content-Security-Policy"'
        " content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
        f"{_tag('title', title)}\n<style>{_STYLE}</style>\n"
        + "\n".join((_tag("h1", title), *body, "</html>\n"))
    ).encode(errors="replace")


def _problem(problem: Column, cells: Mapping[str, Cell], language: str, site: str) -> Iterator[str]:
    yield _tag("p", in_language(problem["basis"], language))
    if problem["groups"]:
        yield _tag("h2", translate("grade.groups", language))
        yield from (_group(group, language, site) for group in problem["groups"])
    if not problem["tests"]:
        return
    yield _tag("h2", translate("grade.scores", language))
    yield _grid(problem, cells, language)
    yield _tag("small", "; ".join(f"#{n} “{test}”" for n, test in enumerate(problem["tests"], 1)))
    if failing := [name for name, c in cells.items() if c["remarks"] or c["input"] or c["detail"]]:
        yield _tag("h2", translate("grade.each", language))
        yield from (_findings(name, cells[name], language, site) for name in failing)


def _tag(name: str, text: object, attributes: str = "") -> str:
    """The one place where text becomes HTML."""
    return f"<{name}{attributes}>{escape(str(text))}</{name}>"


def _link(text: str, site: str, fragment: str | None) -> str:
    if not (site and fragment):
        return ""
    return _tag("a", text, f' class="link" href="{escape(site + fragment)}"')


def _texts(labelled: Iterable[tuple[str, str | None]]) -> str:
    def head(text: str) -> str:
        kept = "\n".join(text[:400].split("\n")[:12]).rstrip()
        return kept + "…" * (kept != text.rstrip())

    boxes = (
        f"<div>{_tag('small', label)}{_tag('pre', head(text) or ' ')}</div>"
        for label, text in labelled
        if text is not None
    )
    return f'<div class="texts">{"".join(boxes)}</div>'


def _group(group: Group, language: str, site: str) -> str:
    count = translate("grade.count", language, count=len(group["students"]))
    parts = (
        _tag("h3", f"{count} · {in_language(group['title'], language)}"),
        _tag("p", ", ".join(group["students"])),
        _texts([(translate("grade.column.input", language), group["input"])]),
        _link(translate("grade.explain", language), site, group["link"]),
    )
    return f"<section>{''.join(parts)}</section>"


def _table(first: Iterable[object], rows: Iterable[Iterable[str]]) -> str:
    head = "".join(_tag("th", each) for each in first)
    body = "\n".join(f"<tr>{''.join(cells)}</tr>" for cells in rows)
    table = f"<table><thead><tr>{head}</tr></thead><tbody>\n{body}</tbody></table>"
    return f'<div class="wide">{table}</div>'


def _figure(number: int | None) -> str:
    return _tag("td", "–" if number is None else number)


def _totals(sheet: Sheet, language: str) -> str:
    def line(row: Row) -> list[str]:
        scores = (_tag("td", cell["score_text"]) for cell in row["problems"].values())
        return [
            _tag("th", row["name"]),
            _tag("td", row["score_text"]),
            _figure(row["rank"]),
            *scores,
        ]

    titles = (problem["title"] for problem in sheet["problems"])
    first = [*headings(language, "name", "total", "rank"), *titles]
    return _table(first, map(line, sheet["students"]))


def _grid(problem: Column, cells: Mapping[str, Cell], language: str) -> str:
    def line(name: str, cell: Cell) -> list[str]:
        marks = (
            _tag("td", mark, "" if mark in ("AC", "?", "–") else ' class="failed"')
            for mark in cell["marks"]
        )
        used = map(_figure, (cell["milliseconds"], cell["megabytes"]))
        return [_tag("th", name), _tag("td", cell["score_text"]), *marks, *used]

    numbers = range(1, len(problem["tests"]) + 1)
    first = [*headings(language, "name", "score"), *numbers, *headings(language, "ms", "mb")]
    return _table(first, (line(name, cell) for name, cell in cells.items()))


def _findings(title: str, cell: Cell, language: str, site: str) -> str:
    labels = headings(language, "input", "expected", "actual")
    about = (title, cell["score_text"], in_language(cell["headline"], language), cell["standard"])
    parts = (
        _tag("h3", " · ".join(filter(None, about))),
        *(_tag("p", sentence) for sentence in diagnosis(cell, language)),
        _texts(zip(labels, (cell["input"], cell["expected"], cell["actual"]), strict=True)),
        _texts([(translate("grade.detail", language), cell["detail"])]),
        _link(translate("grade.open", language), site, cell["link"]),
    )
    return f"<section>{''.join(parts)}</section>"
