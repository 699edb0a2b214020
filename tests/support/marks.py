"""The quick run tries every part of the product, and leaves slower tests and cases to --full."""

import pytest


def in_full(*values):
    return pytest.param(*values, marks=pytest.mark.full)
