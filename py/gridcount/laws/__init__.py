"""Guessing the law of a sequence of whole numbers.

rule       a polynomial for each remainder of n, or a recurrence
fixed      the terms that it takes to determine a rule; any that many would fit some rule
confirmed  the further terms that the rule then got right
skipped    the first terms, which a law that starts late does not cover
"""

from .guessing import guess
from .law import Law

__all__ = ["Law", "guess"]
