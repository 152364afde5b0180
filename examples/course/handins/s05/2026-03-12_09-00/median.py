numbers = sorted(map(int, input().split()))
middle = len(numbers) // 2
if len(numbers) % 2 == 1:
    print(numbers[middle])
else:
    print((numbers[middle - 1] + numbers[middle]) / 2)
