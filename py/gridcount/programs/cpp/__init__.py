"""Contest C and C++, the same for a compiler on this machine and for the one in the page."""
