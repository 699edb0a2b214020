"""The value of a formula, from the very strings that the page typesets."""

import re
from fractions import Fraction


def evaluate(formula, **variables):
    def part(text):
        python = text.translate(str.maketrans("·−{}", "*-()")).replace("^", "**")
        exact = re.sub(r"\d+", r"Fraction(\g<0>)", python or "1")
        return eval(exact, {"Fraction": Fraction}, variables)

    return part(formula["top"]) / part(formula["bottom"]) * part(formula["factor"])
