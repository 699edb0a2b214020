"""A sheet as an .xlsx, in which each cell says whether it is text."""

import re
from datetime import date
from html import escape

from ..core.messages import translate
from .archives import zipped
from .sheet import Sheet
from .table import Value, printable, rows_of

_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f"{_SCHEMAS}/spreadsheetml/2006/main"
_RELATIONSHIPS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_TYPE = "application/vnd.openxmlformats"
_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
# The styles in _STYLES, by place. One that is text stays so when its cell is edited.
_NUMBER, _TEXT, _DATE = range(3)
_DAY_ZERO = date(1899, 12, 30)
_STYLES = (
    f'<styleSheet xmlns="{_MAIN}">'
    '<numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy\\-mm\\-dd"/></numFmts>'
    '<fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>'
    '<fills count="2"><fill><patternFill patternType="none"/></fill>'
    '<fill><patternFill patternType="gray125"/></fill></fills>'
    '<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>'
    '<cellXfs count="3"><xf numFmtId="0"/><xf numFmtId="49" applyNumberFormat="1"/>'
    '<xf numFmtId="164" applyNumberFormat="1"/></cellXfs>'
    '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>'
    "</styleSheet>"
)
_CONTENT_TYPES = (
    f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
    f'<Default Extension="rels" ContentType="{_TYPE}-package.relationships+xml"/>'
    + "".join(
        f'<Override PartName="/xl/{part}.xml"'
        f' ContentType="{_TYPE}-officedocument.spreadsheetml.{kind}+xml"/>'
        for part, kind in {
            "workbook": "sheet.main",
            "marks": "worksheet",
            "styles": "styles",
        }.items()
    )
    + "</Types>"
)


def as_xlsx(sheet: Sheet, language: str, site: str) -> bytes:
    """The same cells as the CSV has, with no ' before any."""
    name = escape(translate("grade.scores", language))
    parts = {
        "[Content_Types].xml": _CONTENT_TYPES,
        "_rels/.rels": _relationships(officeDocument="xl/workbook.xml"),
        "xl/workbook.xml": f'<workbook xmlns="{_MAIN}" xmlns:r="{_RELATIONSHIPS}"><sheets>'
        f'<sheet name="{name}" sheetId="1" r:id="worksheet"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": _relationships(worksheet="marks.xml", styles="styles.xml"),
        "xl/styles.xml": _STYLES,
        "xl/marks.xml": _worksheet(rows_of(sheet, language, site)),
    }
    return zipped((path, (_DECLARATION + text).encode()) for path, text in parts.items())


def _relationships(**targets: str) -> str:
    each = "".join(
        f'<Relationship Id="{kind}" Type="{_RELATIONSHIPS}/{kind}" Target="{target}"/>'
        for kind, target in targets.items()
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{each}</Relationships>'


def _worksheet(rows: list[list[Value]]) -> str:
    lines = (
        f'<row r="{number}">'
        + "".join(_cell(f"{_letters(at)}{number}", value) for at, value in enumerate(row))
        + "</row>"
        for number, row in enumerate(rows, 1)
    )
    # At the usual width, a date shows as ########.
    widths = f'<cols><col min="1" max="{len(rows[0])}" width="12" customWidth="1"/></cols>'
    return f'<worksheet xmlns="{_MAIN}">{widths}<sheetData>{"".join(lines)}</sheetData></worksheet>'


def _cell(place: str, value: Value) -> str:
    if value is None:
        return ""
    if isinstance(value, str):
        # In a cell's text, _x0041_ means A.
        text = re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", escape(printable(value)))
        inline = f'<is><t xml:space="preserve">{text}</t></is>'
        return f'<c r="{place}" s="{_TEXT}" t="inlineStr">{inline}</c>'
    if isinstance(value, date):
        return f'<c r="{place}" s="{_DATE}"><v>{(value - _DAY_ZERO).days}</v></c>'
    return f'<c r="{place}" s="{_NUMBER}"><v>{value}</v></c>'


def _letters(column: int) -> str:
    """A for 0, and AA for 26."""
    before, last = divmod(column, 26)
    return (_letters(before - 1) if before else "") + chr(ord("A") + last)
