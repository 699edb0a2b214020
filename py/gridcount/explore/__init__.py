"""Tables of values (打表), the recurrences in them, and their export."""
