"""Reading what stands on one line of the input: numbers, arrays, strings and a graph's edges."""

from .cursor import NAME, Cursor
from .expressions import Expression, Name, combined, span
from .model import Array, Edges, Item, Line, Number, Parents, Text

GRAPH_OPTIONS = ("connected", "rooted", "directed", "acyclic", "loops", "multi")


def read_line(cursor: Cursor, names: dict[str, Name]) -> Line:
    """Its numbers are added to `names`."""
    graph = _edges(cursor)
    items = [] if graph else _item(cursor, names)
    while cursor.take(","):
        items += _item(cursor, names)
    return Line(cursor.origin, items, graph)


def new_name(cursor: Cursor, names: dict[str, Name], if_missing: str) -> str:
    """A name that hides no number."""
    start = cursor.at
    name = cursor.expect(NAME, if_missing)
    if name in names or f"|{name}|" in names:
        raise cursor.error("shape.name_taken", start)
    return name


def takes_keyword(cursor: Cursor, keyword: str) -> bool:
    """Step over it, unless it is a name here, as in "sum 1..9" or "tree[n] 1..9"."""
    is_name = cursor.sees(rf"{keyword}(?: *\[| +[^ ,]*\.\.| +(?:string|permutation|parents) )")
    return not is_name and bool(cursor.word(keyword))


def _edges(cursor: Cursor) -> Edges | None:
    options: tuple[str, ...]
    if takes_keyword(cursor, "tree"):
        nodes = cursor.expression()
        options = ("rooted", "directed") if _options(cursor, "rooted") else ("connected",)
        return Edges(nodes, combined("-", nodes, 1), _first(cursor), options, is_tree=True)
    if not takes_keyword(cursor, "graph"):
        return None
    nodes, edges, start = cursor.expression(), cursor.expression(), cursor.at
    options = _options(cursor, *GRAPH_OPTIONS)
    needs_direction = {"rooted", "acyclic"} & {*options} and "directed" not in options
    if needs_direction or {"acyclic", "loops"} <= {*options}:
        raise cursor.error("shape.bad_graph", start)
    return Edges(nodes, edges, _first(cursor), options)


def _item(cursor: Cursor, names: dict[str, Name]) -> list[Item]:
    if literal := cursor.take(r'"[!#-~]+"|-?[0-9]+(?= *,|$)'):
        return [literal.strip('"')]
    name = new_name(cursor, names, "shape.no_item")
    if cursor.take(r"\["):
        length = cursor.expression()
        cursor.expect(r"\]", "shape.no_length")
        low, high = _range(cursor)
        options = _options(cursor, "distinct", "sorted")
        return [Array(name, length, low, high, "distinct" in options, "sorted" in options)]
    if cursor.word("permutation"):
        length = cursor.expression()
        first = _first(cursor)
        return [Array(name, length, first, combined("+", length, first - 1), is_distinct=True)]
    if cursor.word("parents"):
        return [Parents(name, cursor.expression(), _first(cursor))]
    if cursor.word("string"):
        return _string(cursor, name, names)
    if (word := cursor.sees(NAME)) and word[1] not in (*names, "min", "max"):
        raise cursor.error("shape.unknown_name" if cursor.sees(r"[^ ]*\.\.") else "shape.no_item")
    return [_declared(cursor, name, *_range(cursor), names)]


def _string(cursor: Cursor, name: str, names: dict[str, Name]) -> list[Item]:
    length = cursor.expression()
    # After a blank, ".." would be the start of an alphabet.
    if not cursor.sees(r"(?<! )\.\.|\.\. "):
        return [Text(name, length, *cursor.alphabet())]
    cursor.take(r"\.\.")
    hidden = _declared(cursor, f"|{name}|", length, cursor.expression(), names)
    return [hidden._replace(is_shown=False), Text(name, hidden.name, *cursor.alphabet())]


def _declared(
    cursor: Cursor, spelling: str, low: Expression, high: Expression, names: dict[str, Name]
) -> Number:
    least, most = span(low)[0], span(high)[1]
    if least > most:
        raise cursor.source.error("shape.impossible", cursor.start, cursor.end)
    names[spelling] = Name(cursor.at, spelling, least, most)
    return Number(names[spelling], low, high)


def _range(cursor: Cursor) -> tuple[Expression, Expression]:
    start = cursor.at
    if not cursor.sees("[^,]"):
        raise cursor.error("shape.no_range")
    low = cursor.expression()
    if not cursor.take(r"\.\."):
        raise cursor.error("shape.no_range", start)
    return low, cursor.expression()


def _options(cursor: Cursor, *allowed: str) -> tuple[str, ...]:
    given = set(iter(lambda: cursor.word("|".join(allowed)), ""))
    if cursor.sees(f"(?!from ){NAME}"):
        raise cursor.error("shape.bad_option", choices=", ".join(allowed))
    return tuple(option for option in allowed if option in given)


def _first(cursor: Cursor) -> int:
    return 0 if cursor.word("from +0") else 1
