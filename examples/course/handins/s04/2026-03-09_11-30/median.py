numbers = sorted(map(int, input().split()))
count = len(numbers)
print((numbers[(count - 1) // 2] + numbers[count // 2]) / 2)
