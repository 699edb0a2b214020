"""Minesweeper itself: dealing, moves, and the string that a game is kept in."""
