from itertools import accumulate

input()
lowest, start, best = 0, 0, None
for end, total in enumerate(accumulate(map(int, input().split())), 1):
    streak = (total - lowest, start - end)
    best = streak if best is None else max(best, streak)
    if total <= lowest:
        lowest, start = total, end
print(best[0], -best[1])
