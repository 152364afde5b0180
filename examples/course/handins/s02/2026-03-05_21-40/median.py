numbers = sorted(input().split())
print(numbers[len(numbers) // 2])
