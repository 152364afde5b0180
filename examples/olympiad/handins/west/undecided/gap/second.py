input()
houses = sorted(map(int, input().split()))
print(houses[-1] - houses[-2])
