root = 5**0.5
print(round(((1 + root) / 2) ** (int(input()) + 1) / root))  # a float loses digits
