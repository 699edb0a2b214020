"""A check: the least input that a solution fails on, and what there is to say of it."""
