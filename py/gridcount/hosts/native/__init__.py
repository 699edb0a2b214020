"""Running a visitor's program as a process on this machine."""
