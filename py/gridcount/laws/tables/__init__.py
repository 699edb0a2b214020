"""Guessing the law of a whole table.

zone   the whole table, or one side of its diagonal
line   a row, a column or a diagonal at the edge of a zone
piece  a rule on most of a zone or of a line, with the cells that speak for it and against it

A rule is fixed far from the edges and then tried everywhere, so exceptional lines cost no search.
Each of them needs a rule of its own. No single cell is ever excepted.
"""
