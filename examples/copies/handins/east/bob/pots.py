# Breadth-first search over the contents of the two pots.
from collections import deque

def bfs(A, B, C):
    seen = {(0, 0): []}
    q = deque([(0, 0)])
    while q:
        x, y = q.popleft()
        if C in (x, y):  # done
            return seen[x, y]
        for op, nx, ny in options(x, y, A, B):
            if (nx, ny) not in seen:
                seen[nx, ny] = seen[x, y] + [op]
                q.append((nx, ny))
    return None

def options(x, y, A, B):
    yield "FILL(1)", A, y
    yield "FILL(2)", x, B
    yield "DROP(1)", 0, y
    yield "DROP(2)", x, 0
    t = min(x, B - y)
    yield "POUR(2,1)", x - t, y + t
    t = min(y, A - x)
    yield "POUR(1,2)", x + t, y - t

res = bfs(*map(int, input().split()))
if res is None:
    print("impossible")
else:
    print(len(res), *res, sep="\n")
