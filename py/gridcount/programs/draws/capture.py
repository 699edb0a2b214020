"""Making a generator draw from us, and not from its library or the clock.

Python's `random` is replaced as the program starts. C and C++ are rewritten word for word, since a
macro would also rename what <random> itself declares.
"""

import re
from pathlib import Path

from ..cpp.dialect import without_comments
from ..source import Source

_STD = r"(?<![\w.>:])(?:(?:::)?std::|::)?"
_NARROW_ENGINES = r"mt19937|default_random_engine|minstd_rand0?|random_device|ranlux24|knuth_b"
_ENGINES = rf"{_NARROW_ENGINES}|mt19937_64|ranlux48"
_BRACKETS = r"\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"
# What can be worked out twice with no harm, and is all of a remainder's right side.
_OPERAND = r"(?:\((?:int|long long|ll|LL)\) *)?"
_OPERAND += rf"(?:[\w']++(?:\[[^][]*\])*+(?:\.(?:size|length)\(\))?|{_BRACKETS})"
_ENDS_OPERAND = r"(?! *(?:[(\[.]|\+\+|--|->|::|\w))"
_HAS_EFFECT = r"\+\+|--|(?<![<>=!])=(?!=)|\n|\b(?!min|max|size|length|strlen|abs)\w+ *\("

_IN_C = {
    rf"{_STD}rand *\( *\)": "gridcount_rand()",
    rf"{_STD}time *\( *(?:0|NULL|nullptr) *\)": "gridcount_clock()",
}
_IN_CPP = {
    rf"{_STD}(?:{_NARROW_ENGINES})\b": "gridcount::engine<unsigned>",
    rf"{_STD}(?:mt19937_64|ranlux48)\b": "gridcount::engine<unsigned long long>",
    rf"{_STD}uniform_int_distribution\b": "gridcount::uniform_int",
    r"(?:\w+::)*\w+_clock::now\(\)\.time_since_epoch\(\)\.count\(\)": "gridcount_clock()",
}
_UNLESS_ITS_OWN = {
    "random": (r"random *\( *\)", "gridcount_rand()"),
    "shuffle": (r"shuffle(?= *\()", "gridcount::shuffle"),
    "random_shuffle": (r"random_shuffle(?= *\()", "gridcount::shuffle"),
}


def capturing(source: Source) -> Source:
    """The generator, with its choices recorded. Every line stays where it was."""
    name = "prelude.py.txt" if source.language == "python" else "prelude.h"
    prelude = Path(__file__).with_name(name).read_text("ascii")
    text = source.text if source.language == "python" else _rewritten(source)
    return source._replace(text=text, prelude=prelude)


def without_rewritten_lines(messages: str) -> str:
    """A compiler quotes the line that it was given, which the visitor did not write."""
    return re.sub(r"(?m)^ *\d+ \|.*gridcount(?:_|::).*\n?(?: +\|.*\n?)*", "", messages)


def _rewritten(source: Source) -> str:
    code = without_comments(source.text)
    changes = _IN_C | (_IN_CPP if source.language == "cpp" else {})
    for name, (call, ours) in _UNLESS_ITS_OWN.items():
        is_its_own = re.search(rf"\b{name} *{_BRACKETS}\s*\{{|(?:define|auto|>) +{name}\b", code)
        if not is_its_own and (source.language == "cpp" or "::" not in ours):
            changes = {**changes, _STD + call: ours}

    # Knowing that only `rand() % n` is wanted, we draw below n, and a smaller choice is then a
    # smaller number in the input.
    engines = re.findall(rf"\b(?:{_ENGINES})(?: +| *& *)(\w+)", code)
    draw = rf"{_STD}(?:{'|'.join(['rand', *engines])}) *\( *\)"

    def with_bound(found: re.Match[str]) -> str:
        if re.search(_HAS_EFFECT, found[3]):
            return found[0]
        return f"(gridcount_only_below({found[3]}), {found[1]}){found[2]}{found[3]}"

    text = re.sub(rf"({draw})( *% *)({_OPERAND}){_ENDS_OPERAND}", with_bound, source.text)
    for theirs, ours in changes.items():
        text = re.sub(theirs, ours, text)
    return text
