"""Inputs as people paste them, with what each must give."""

import json
import re

from tooling.shell import ROOT

CASES = json.loads((ROOT / "tests" / "core" / "inputs.json").read_text(encoding="utf-8"))

# What each error in inputs.json has to say.
NAMED = {
    "too few clues": r"announces 5 .* found is 3",
    "N left out": r"first number is N, here 1.* is 2\.",
    "a letter O for zero": r"Line 2.*“O”",
    "a negative clue": r"Line 2.*from 0 to",
    "zero": r"n must be from 1 to 10\^18",
    "a fraction": r"“2\.5” is not a whole number",
    "one number": r"m is missing",
    "nothing": r"for example:\n\d+ \d+",
    "one query or two": r"one number, 1000, or several, 1 0",
    "past the limit": r"past the limit.*10\^18",
    "a second sample": r"Line 5.*“Sample 2” starts a second sample",
    "a spreadsheet with decimal commas": r"one number, 1\.00E\+06, or several, 1 00E\+06",
    "blank cells from a spreadsheet": r"Line 2, column 1: A cell is blank",
    "blank cells shift the rows": r"Line 1, column 1: A cell is blank",
    "a blank cell in a Markdown table": r"Line 1, column 5: A cell is blank",
    "a blank cell in an array": r"Line 1, column 7: A cell is blank",
    "column labels written by pandas": r"first line, “0,1,2”, may be column labels",
}


def expected(case):
    """A pattern for the answer, or for the error."""
    return re.compile(rf"\A{case['output']}\s*\Z" if "output" in case else NAMED[case["why"]])
