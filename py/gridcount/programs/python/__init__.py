"""Contest Python, the same for a process on this machine and for the page's sandbox."""
