"""Tests as files for other judges, and the outputs that come back."""
