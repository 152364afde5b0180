"""Walks until the pair repeats a state."""
import sys

grid = sys.stdin.read().split()


def start(symbol):
    return divmod("".join(grid).index(symbol), 10) + (-1, 0)


def act(row, column, down, right):
    if 0 <= row + down < 10 and 0 <= column + right < 10 and grid[row + down][column + right] != "*":
        return row + down, column + right, down, right
    return row, column, right, -down


farmer, cows, seen = start("F"), start("C"), set()
while farmer[:2] != cows[:2] and (farmer, cows) not in seen:
    seen.add((farmer, cows))
    farmer, cows = act(*farmer), act(*cows)
print(len(seen) if farmer[:2] == cows[:2] else 0)
