import statistics

print(statistics.median(map(int, input().split())))
