count = int(input())
cities = {number: tuple(map(int, input().split())) for number in range(1, count + 1)}
tour = [1]
x, y = cities.pop(1)
while cities:
    tour.append(min(cities, key=lambda city: abs(cities[city][0] - x) + abs(cities[city][1] - y)))
    x, y = cities.pop(tour[-1])
print(*tour)
