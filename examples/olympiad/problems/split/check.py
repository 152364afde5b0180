"""A checker of CMS's protocol: check.py INPUT ANSWER OUTPUT prints the share of the points."""
import sys


def judge(n, best, words):
    if len(words) != 2 or not all(word.isdigit() and len(word) < 10 for word in words):
        return 0, "expected two numbers"
    a, b = map(int, words)
    if min(a, b) < 2 or a * b != n:
        return 0, f"{a} and {b} are not a split of {n}"
    if abs(a - b) > abs(best[0] - best[1]):
        return 0.5, "there is a closer split"
    return 1, ""


given, answer, output = (open(path, "rb").read().split() for path in sys.argv[1:4])
share, message = judge(int(given[0]), [int(word) for word in answer], output)
print(share)
print(message, file=sys.stderr)
