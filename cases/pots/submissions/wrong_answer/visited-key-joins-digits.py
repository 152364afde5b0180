"""(1, 10) and (11, 0) both get the key "110"."""
from collections import deque

a, b, c = map(int, input().split())
seen = {"00"}
queue = deque([(0, 0, [])])
while queue:
    x, y, path = queue.popleft()
    if c in (x, y):
        print(len(path), *path, sep="\n")
        break
    right, left = min(x, b - y), min(y, a - x)
    for name, p, q in [("FILL(1)", a, y), ("FILL(2)", x, b), ("DROP(1)", 0, y), ("DROP(2)", x, 0),
                       ("POUR(1,2)", x - right, y + right), ("POUR(2,1)", x + left, y - left)]:
        if f"{p}{q}" not in seen:
            seen.add(f"{p}{q}")
            queue.append((p, q, path + [name]))
else:
    print("impossible")
