import random

print(5)
print(*random.sample(range(100), 5))
