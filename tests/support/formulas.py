"""The value of a formula, from the very LaTeX that the page typesets."""

import re
from fractions import Fraction


def evaluate(latex, **variables):
    python = latex.replace("}{", "}/{").replace(r"\frac", "").replace(r"\cdot", "*")
    python = python.translate(str.maketrans("{}", "()")).replace("^", "**")
    return eval(re.sub(r"\d+", r"Fraction(\g<0>)", python), {"Fraction": Fraction}, variables)
