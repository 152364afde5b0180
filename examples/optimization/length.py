"""Prints the length of a tour, or 0 if the output is no tour."""
import sys

input_file, _, output_file = sys.argv[1:]
with open(input_file) as lines:
    cities = [tuple(map(int, line.split())) for line in lines][1:]
with open(output_file, errors="replace") as output:
    words = output.read().split()

if sorted(words) != sorted(str(number) for number in range(1, len(cities) + 1)):
    print(0)
    print("a tour must name every city once", file=sys.stderr)
else:
    tour = [cities[int(word) - 1] for word in words]
    print(sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in zip(tour, tour[1:] + tour[:1])))
