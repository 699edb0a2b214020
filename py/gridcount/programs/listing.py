"""Code as it is copied from a blog, with a number before each line."""

import re

_LEAST_LINES = 3
# The controls above and below a listing, which a selection often takes in.
_BUTTONS = r"(?i)(?:\s*+(?:(?:[-+] )?view code|copy code|[复複][制製](?:代[码碼])?|点击查看代码))++"


def without_line_numbers(text: str) -> str:
    """The code of a listing, each line where it was. Any other text is left alone."""
    lines = _without_buttons(text.split("\n"))
    filled = [index for index, line in enumerate(lines) if line.strip()]
    if len(filled) < _LEAST_LINES:
        return text
    first, *rest = (lines[index] for index in filled)
    code = _whole([first, *rest]) or _begun_after_a_number(first, rest)
    if not code:
        return text
    for index, line in zip(filled, code, strict=True):
        lines[index] = line
    return "\n".join(lines)


def _without_buttons(lines: list[str]) -> list[str]:
    lines = ["" if re.fullmatch(rf"{_BUTTONS}\s*", line) else line for line in lines]
    top = next((index for index, line in enumerate(lines) if line.strip()), 0)
    if buttons := re.match(_BUTTONS, lines[top]):
        lines[top] = lines[top][buttons.end() :]
    return lines


def _whole(lines: list[str]) -> list[str] | None:
    code = _unnumbered(lines)
    if not code:
        return None
    # Some blogs put a wider gap after the number, which Python would take for an indent.
    gap = _indent(code[0])
    return [line.removeprefix(gap) for line in code]


def _begun_after_a_number(first: str, rest: list[str]) -> list[str] | None:
    code = _unnumbered(rest)
    # "2," over "3," is the inside of an array.
    if not code or any(line.startswith(",") for line in code):
        return None
    indents = [_indent(line) for line in code if line.strip()]
    gap = min(indents, key=len, default="")
    if first.rstrip().endswith(":") and indents[:1] == [gap]:
        # All the rest is the body of the first line, so its indent is no gap.
        gap = ""
    return [first.lstrip(), *(line.removeprefix(gap) for line in code)]


def _unnumbered(lines: list[str]) -> list[str] | None:
    """What follows the numbers, if each line has one and they count up."""
    start = re.match(r"\s*(\d{1,6})", lines[0])
    if not start:
        return None
    code = []
    for number, line in enumerate(lines, int(start[1])):
        label = re.match(rf"\s*0*{number}[.:|]?[ \t]?", line)
        if not label:
            return None
        code.append(line[label.end() :])
    return code


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]
