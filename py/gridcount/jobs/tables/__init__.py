"""Tabulating a program (打表)."""
