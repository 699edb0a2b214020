"""A problem as data: a puzzle's, a visitor's or a contest's. Nothing here runs a program.

test      an input, and usually its right answer
subtask   tests that are scored together
checker   a program that judges an output, where several are right
profile   a judge's compiler flags, and whether it holds a program to the rule on files
"""
