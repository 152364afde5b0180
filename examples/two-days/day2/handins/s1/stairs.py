ways, following = 1, 1
for _ in range(int(input())):
    ways, following = following, ways + following
print(ways)
