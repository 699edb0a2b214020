"""Terms as people paste them: a list, an array, "a(1) = 1, a(2) = 3", or two columns."""

import re
from itertools import islice, pairwise

from ..core.errors import InputError
from ..core.integers import MODULUS
from ..core.reader import Source, numerals, read_number
from ..laws.guessing import MOST_DIGITS, TERMS, sequence_of
from ..laws.law import INDEX, Sequence

EXAMPLE = "1, 1, 2, 5, 14, 42, 132, 429, 1430, 4862"
_LONGEST = 2 * TERMS.high * (MOST_DIGITS + 20)
_LEAST_ROWS = 3

_AROUND = "|".join(
    (
        r"\A\s*+(?:A\d{6}\b:?|[a-z_][\w :<>]*+(?:\[\w*+\])*+ *+=(?=\s*+[\[({]))",  # a name
        r"\A\s*+(?=.{0,80}[^\W\d])(?:[^\d\n]|\(\d+x\d+\)){1,80}(?:\n|:)",  # a title, column heads
        r"(?m:^[ |:]*+---[-|: ]*+$)",
        r"(?:\.{3}|…++|\.)[\s\])};]*+\Z",
        r"(?<=\d)(?:u?ll|l|n)\b",  # a literal's suffix
    )
)
_NAMED = r"\b[a-z]++(?: ?[(\[] ?(-?\d++) ?[)\]]|_?(\d++)) *+[=:]"
_NAMED += r"|(?<![\w.^])(?:[a-z] ?= ?)?(-?\d++) *+(?::|->|=>|→)"
_WORD = re.compile(r"""[^\s,;|\[\](){}"'`]++""")
_THOUSANDS = r"(?<![\d,])[1-9]\d{0,2}(?:,\d{3})++(?!,?\d)"

Word = re.Match[str]
Cell = tuple[int, Word]


def read_sequence(text: str, first: str = "", mod: str = "") -> Sequence:
    """The sequence in `text`. Indexes in the text count before `first`, whose default is 0."""
    terms, named = read_terms(text)
    given = read_number(first, INDEX) if first.strip() else 0
    modulus = read_number(mod, MODULUS) if mod.strip() else None
    return sequence_of(terms, given if named is None else named, modulus)


def read_terms(text: str) -> tuple[list[int], int | None]:
    """The terms, and the index of the first if the text gives one."""
    if len(text) > _LONGEST:
        raise InputError("too_large", megabytes=_LONGEST >> 20 or 1)
    source = Source(text)
    plain = re.sub(_AROUND, lambda found: re.sub(".", " ", found[0]), source.text, flags=re.I)
    names = list(re.finditer(_NAMED, plain, re.I))
    plain = re.sub(_NAMED, lambda found: " " * len(found[0]), plain, flags=re.I)
    words = list(islice(_WORD.finditer(plain), 2 * TERMS.high + 2))
    if not words:
        raise InputError("laws.empty", example=EXAMPLE)
    numbers = [_number(source, word) for word in words]

    first = None
    if names:
        first = _first_named(source, names, words)
    elif rows := _two_columns(source, plain, list(zip(numbers, words, strict=True))):
        first = _first_of(source, [index for index, _ in rows])
        numbers, words = [term[0] for _, term in rows], [term[1] for _, term in rows]
    else:
        _refuse_thousands(source, plain)
    if blank := re.search(r"\d *+([,;|] *+[,;|]) *+-?\d", plain):
        raise source.error("laws.missing", *blank.span(1))
    if len(numbers) > TERMS.high:
        raise source.error("laws.too_many", *words[TERMS.high].span(), most=TERMS.high)
    return numbers, first


def _number(source: Source, word: Word) -> int:
    if re.fullmatch(r"[+-]?[0-9]+", word[0]):
        if len(word[0].lstrip("+-")) > MOST_DIGITS:
            raise source.error("laws.long_term", *word.span(), most=MOST_DIGITS)
        return int(word[0])
    # A spreadsheet writes a long number so, having dropped its last digits.
    if re.fullmatch(r"(?i)-?\d\.\d+e\+\d+", word[0]):
        raise source.error("laws.rounded", *word.span())
    try:
        number = numerals.value(word[0])
    except InputError:
        number = numerals.TOO_LARGE
    if number == numerals.TOO_LARGE:
        raise source.error("laws.not_a_term", *word.span())
    return number


def _two_columns(source: Source, plain: str, cells: list[Cell]) -> list[list[Cell]]:
    """Each line's index and term, if lines have two numbers and one column mostly counts up."""
    lines = [cells[:1]]
    for (_, before), cell in pairwise(cells):
        if "\n" in plain[before.end() : cell[1].start()]:
            lines.append([])
        lines[-1].append(cell)
    full = [line for line in lines if len(line) == 2]
    if len(full) < _LEAST_ROWS or max(map(len, lines)) > 2:
        return []
    for rows in (full, [line[::-1] for line in full]):
        if 2 * sum(b[0][0] == a[0][0] + 1 for a, b in pairwise(rows)) >= len(rows) - 1:
            # A table that ran out of time ends in indexes with no term.
            for at, line in enumerate(lines):
                if len(line) == 1 and (at < len(rows) or line[0][0] != rows[0][0][0] + at):
                    raise source.error("laws.half_a_row", *line[0][1].span())
            return rows
    return []


def _first_named(source: Source, names: list[Word], words: list[Word]) -> int:
    ends = [name.start() for name in names[1:]] + [len(source.text)]
    for at, (name, end) in enumerate(zip(names, ends, strict=True)):
        if not (at < len(words) and name.end() <= words[at].start() < end):
            raise source.error("laws.one_each", *name.span())
    if len(words) > len(names):
        raise source.error("laws.one_each", *names[-1].span())
    return _first_of(source, [(int((n[1] or n[2] or n[3])[:30]), n) for n in names])


def _first_of(source: Source, indexes: list[Cell]) -> int:
    for (before, _), (index, word) in pairwise(indexes):
        if index != before + 1:
            raise source.error("laws.index_gap", *word.span(), expected=before + 1)
    return INDEX.check(indexes[0][0])


def _refuse_thousands(source: Source, plain: str) -> None:
    """A stretch such as "1,500" is one term or two, unless commas alone part the terms."""
    grouped = list(re.finditer(_THOUSANDS, plain))
    tight = len(re.findall(r"\d,(?=-?\d)", plain))
    could_all_group = tight == sum(group[0].count(",") for group in grouped)
    is_spaced = re.search(r"\d,?\s+-?\d", plain)
    padded = re.search(r"\d{1,3}(?:[, ]\d{3})*?[, ]0\d\d?(?!\d)", plain)
    if found := padded or (could_all_group and is_spaced and next(iter(grouped), None)):
        parts = re.split("[, ]", found[0])
        one, many = "".join(parts), ", ".join(str(int(part)) for part in parts)
        raise source.error("two_readings", *found.span(), one=one, many=many)
