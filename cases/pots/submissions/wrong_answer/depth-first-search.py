"""Takes from the wrong end of the queue, so the path need not be shortest."""
from collections import deque

a, b, c = map(int, input().split())
seen = {(0, 0)}
queue = deque([(0, 0, [])])
while queue:
    x, y, path = queue.pop()
    if c in (x, y):
        print(len(path), *path, sep="\n")
        break
    right, left = min(x, b - y), min(y, a - x)
    for name, p, q in [("FILL(1)", a, y), ("FILL(2)", x, b), ("DROP(1)", 0, y), ("DROP(2)", x, 0),
                       ("POUR(1,2)", x - right, y + right), ("POUR(2,1)", x + left, y - left)]:
        if (p, q) not in seen:
            seen.add((p, q))
            queue.append((p, q, path + [name]))
else:
    print("impossible")
