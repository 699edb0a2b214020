"""The quick run takes every kind of check, and leaves further cases of one kind to --full."""

import pytest


def in_full(*values):
    return pytest.param(*values, marks=pytest.mark.full)
