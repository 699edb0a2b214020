"""From a board to its count and its chances. `analysis` lists the steps."""
