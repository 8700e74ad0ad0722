"""A hangman bot to improve on. Name the file after yourself: that is its name in the table.

Each line of input is a board: the pattern, a tab, and the wrong letters so far.
Answer with one line holding one letter that has not been tried. Print anything else to sys.stderr.
"""
import sys

# The letters of English words, commonest first.
ORDER = "esiarntolcdupmghbyfvkwzxqj"


def guess(pattern, wrong):
    """For example, pattern "h_ng__n" and wrong "es". A blank is "_"."""
    tried = set(pattern + wrong)
    return next(letter for letter in ORDER if letter not in tried)


if __name__ == "__main__":
    for line in sys.stdin:
        pattern, _, wrong = line.rstrip("\r\n").partition("\t")
        print(guess(pattern, wrong), flush=True)
