"""A stress test (对拍): a solution against a brute force, on a generator's inputs.

choice   one random draw of the generator's, as a number below its bound
recipe   all that decides a generator's run: its seed, and any choices to replay
"""
