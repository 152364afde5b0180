from collections import deque


def moves(a, b, size_a, size_b):
    yield "FILL(1)", size_a, b
    yield "FILL(2)", a, size_b
    yield "DROP(1)", 0, b
    yield "DROP(2)", a, 0
    poured = min(a, size_b - b)
    yield "POUR(2,1)", a - poured, b + poured
    poured = min(b, size_a - a)
    yield "POUR(1,2)", a + poured, b - poured


def search(size_a, size_b, target):
    way = {(0, 0): []}
    queue = deque([(0, 0)])
    while queue:
        a, b = queue.popleft()
        if target in (a, b):
            return way[a, b]
        for name, next_a, next_b in moves(a, b, size_a, size_b):
            if (next_a, next_b) not in way:
                way[next_a, next_b] = way[a, b] + [name]
                queue.append((next_a, next_b))
    return None


steps = search(*map(int, input().split()))
if steps is None:
    print("impossible")
else:
    print(len(steps), *steps, sep="\n")
