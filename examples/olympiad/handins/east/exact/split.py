n = int(open("split.in").read())
a = max(d for d in range(2, 1001) if d * d <= n and n % d == 0)
with open("split.out", "w") as out:
    print(a, n // a, file=out)
