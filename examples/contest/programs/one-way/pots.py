"""Wrong: only ever pours from jug 1, and exits with an error when there is no solution."""
a, b, c = map(int, input().split())
x = y = 0
steps = []
while c not in (x, y):
    if len(steps) > 1000:
        raise SystemExit("no solution")
    if x == 0:
        x = a
        steps.append("FILL(1)")
    elif y == b:
        y = 0
        steps.append("DROP(2)")
    else:
        x, y = max(0, x + y - b), min(b, x + y)
        steps.append("POUR(1,2)")
print(len(steps), *steps, sep="\n")
