"""Marking a contest: its problems, the roll, a mark for each entry, and a sheet of them all."""
