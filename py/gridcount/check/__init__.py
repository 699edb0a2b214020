"""Testing a visitor's solution (对拍): run it, compare, and shrink what fails."""
