n = int(open("split.in").read())
a = next(d for d in range(int(n**0.5), 1, -1) if n % d == 0)
print(a, n // a)
