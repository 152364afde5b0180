"""The table has no place for 100 litres."""
from collections import deque

a, b, c = map(int, input().split())
seen = [[False] * 100 for _ in range(100)]
seen[0][0] = True
queue = deque([(0, 0, [])])
while queue:
    x, y, path = queue.popleft()
    if c in (x, y):
        print(len(path), *path, sep="\n")
        break
    right, left = min(x, b - y), min(y, a - x)
    for name, p, q in [("FILL(1)", a, y), ("FILL(2)", x, b), ("DROP(1)", 0, y), ("DROP(2)", x, 0),
                       ("POUR(1,2)", x - right, y + right), ("POUR(2,1)", x + left, y - left)]:
        if not seen[p][q]:
            seen[p][q] = True
            queue.append((p, q, path + [name]))
else:
    print("impossible")
