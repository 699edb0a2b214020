"""A sheet as a CSV file and as a page to print. Names and outputs are only ever text in either."""

import csv
import io
import unicodedata
from collections.abc import Iterable
from html import escape

from ..core.messages import LANGUAGES, in_language, translate
from .sheet import Group, Row, Sheet

_MOST_IN_A_CELL = 32_000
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


def diagnosis(row: Row, language: str) -> list[str]:
    """All that there is to say of a row, a sentence each."""
    return [in_language(remark, language) for remark in row["remarks"]]


def is_export(data: bytes) -> bool:
    """Does a file start as one of ours does, so that it may be replaced?"""
    headings = (",".join(_columns(each, "name", "score", "verdict")) for each in LANGUAGES)
    return data.startswith(tuple(f"\ufeff{each},1".encode() for each in headings)) or (
        _GENERATOR.encode() in data[:200]
    )


def as_csv(sheet: Sheet, language: str, site: str) -> str:
    """With a byte order mark, without which Excel reads Chinese as something else."""
    after = ("ms", "mb", "input", "expected", "actual", "diagnosis", "file", "link")
    numbers = range(1, len(sheet["tests"]) + 1)
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(
        [*_columns(language, "name", "score", "verdict"), *numbers, *_columns(language, *after)]
    )
    for row in sheet["students"]:
        cells = [
            *(
                row["name"],
                row["score_text"],
                in_language(row["headline"], language),
                *row["marks"],
            ),
            *(row["milliseconds"], row["megabytes"], row["input"], row["expected"], row["actual"]),
            *(" ".join(diagnosis(row, language)), row["file"], row["link"] and site + row["link"]),
        ]
        writer.writerow(_inert("" if cell is None else str(cell).rstrip("\n")) for cell in cells)
    return f"\ufeff{table.getvalue()}"


def _columns(language: str, *keys: str) -> list[str]:
    return [translate(f"grade.column.{key}", language) for key in keys]


def _inert(text: str) -> str:
    """A spreadsheet takes a cell that starts like a formula for one, quoted or not."""
    text = "".join(c if c.isprintable() or c.isspace() else "\ufffd" for c in text)
    start = unicodedata.normalize("NFKC", text.lstrip()[:1])
    is_risky = start.startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r", "\n"))
    # A cut link would only give an error, and nothing else is this long.
    return "" if len(text) > _MOST_IN_A_CELL else "'" * is_risky + text


def as_html(sheet: Sheet, language: str, site: str) -> str:
    """One file with no script, which asks for nothing else."""

    def say(key: str, **params: object) -> str:
        return translate(f"grade.{key}", language, **params)

    title = say("title", title=sheet["title"]).strip()
    failing = [row for row in sheet["students"] if row["remarks"] or row["input"] or row["detail"]]
    body = [
        _tag("h1", title),
        _tag("p", in_language(sheet["basis"], language)),
        _tag("h2", say("groups")) * bool(sheet["groups"]),
        *(_group(group, language, site) for group in sheet["groups"]),
        _tag("h2", say("scores")),
        _grid(sheet, language),
        _tag("small", "; ".join(f"#{n} “{test}”" for n, test in enumerate(sheet["tests"], 1))),
        _tag("h2", say("each")) * bool(failing),
        *(_student(row, language, site) for row in failing),
    ]
    return (
        f'<!doctype html>\n<html lang="{"zh-Hans" if language == "zh" else "en"}">\n'
        f'<meta charset="utf-8">\n{_GENERATOR}\n'
        '<meta name="viewport" content="width=device-width">\n'
        '<meta http-equiv="Content-Security-Policy"'
        " content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
        f"{_tag('title', title)}\n<style>{_STYLE}</style>\n" + "\n".join(body) + "\n</html>\n"
    )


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


def _grid(sheet: Sheet, language: str) -> str:
    name, score, ms, mb = _columns(language, "name", "score", "ms", "mb")
    headings = (name, score, *range(1, len(sheet["tests"]) + 1), ms, mb)
    lines = [f"<thead><tr>{''.join(_tag('th', each) for each in headings)}</tr></thead><tbody>"]
    for row in sheet["students"]:
        marks = (
            _tag("td", m, ' class="failed"' * (m not in ("AC", "?", "–"))) for m in row["marks"]
        )
        used = (
            _tag("td", "–" if n is None else n) for n in (row["milliseconds"], row["megabytes"])
        )
        cells = (_tag("th", row["name"]), _tag("td", row["score_text"]), *marks, *used)
        lines.append(f"<tr>{''.join(cells)}</tr>")
    return '<div class="wide"><table>' + "\n".join(lines) + "</tbody></table></div>"


def _student(row: Row, language: str, site: str) -> str:
    labels = _columns(language, "input", "expected", "actual")
    headline = in_language(row["headline"], language)
    parts = (
        _tag("h3", " · ".join((row["name"], row["score_text"], headline))),
        *(_tag("p", sentence) for sentence in diagnosis(row, language)),
        _texts(zip(labels, (row["input"], row["expected"], row["actual"]), strict=True)),
        _texts([(translate("grade.detail", language), row["detail"])]),
        _link(translate("grade.open", language), site, row["link"]),
    )
    return f"<section>{''.join(parts)}</section>"
