"""Running a visitor's program in the page."""
