"""The steps that build.py lists. None of this is in the wheel."""
