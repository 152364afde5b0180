"""The bound on columns is off by one."""
import sys

grid = sys.stdin.read().split()
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def walk(symbol):
    row, column = divmod("".join(grid).index(symbol), 10)
    heading = 0
    while True:
        yield row, column, heading
        r, c = row + STEPS[heading][0], column + STEPS[heading][1]
        if 0 <= r < 10 and 0 <= c <= 10 and grid[r][c] != "*":
            row, column = r, c
        else:
            heading = (heading + 1) % 4


def meeting():
    seen = set()
    for minute, (farmer, cows) in enumerate(zip(walk("F"), walk("C"))):
        if farmer[:2] == cows[:2]:
            return minute
        if (farmer, cows) in seen:
            return 0
        seen.add((farmer, cows))


print(meeting())
