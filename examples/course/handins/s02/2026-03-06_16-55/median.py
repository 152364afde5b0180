numbers = sorted(map(int, input().split()))
middle = len(numbers) // 2
print((numbers[middle] + numbers[-middle - 1]) / 2)
