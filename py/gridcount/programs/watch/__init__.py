"""A second build of a program, which reports where a number lost digits in a way that is legal.

A wrap, a narrowing or a rounding may be meant, so no judge minds it, but a table must. The watched
program reports each as a `Hazard`, in the form that cpp/hazards.py reads, and is run only for that.
Nothing here runs anything: texts go in, and texts come out.
"""

SLOWNESS = 3
"""A watched program gets this many times the time of the program itself."""
