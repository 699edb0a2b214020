"""A visitor's own problem: stress-testing it (对拍) and tabulating it (打表).

solution   the program under test
brute      the brute force, which is taken to be right
generator  prints one input
choice     one random draw of the generator's, as a number below its bound
recipe     all that decides a generator's run: its seed, and any choices to replay
"""
