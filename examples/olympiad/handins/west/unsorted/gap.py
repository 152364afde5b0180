input()
houses = list(map(int, input().split()))
print(max(after - before for before, after in zip(houses, houses[1:])))
