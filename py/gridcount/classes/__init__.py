"""Marking a whole class: one check for each student, and a sheet of them all."""
