"""Believes that it is never quicker to pour from the smaller jug."""
from math import gcd

a, b, c = map(int, input().split())


def pour(source, sink, room):
    held, steps = {1: 0, 2: 0}, []
    while c not in held.values():
        if held[source] == 0:
            held[source] = room[source]
            steps.append(f"FILL({source})")
        elif held[sink] == room[sink]:
            held[sink] = 0
            steps.append(f"DROP({sink})")
        else:
            moved = min(held[source], room[sink] - held[sink])
            held[source] -= moved
            held[sink] += moved
            steps.append(f"POUR({source},{sink})")
    return steps


if c % gcd(a, b):
    print("impossible")
else:
    best = pour(1, 2, {1: a, 2: b}) if a > b else pour(2, 1, {1: a, 2: b})
    print(len(best), *best, sep="\n")
