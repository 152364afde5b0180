numbers = sorted(map(int, input().split()))
while len(numbers) > 2:
    numbers = numbers[1:-1]
print(sum(numbers) / len(numbers))
