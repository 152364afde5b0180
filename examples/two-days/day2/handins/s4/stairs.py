print(2 ** int(input()))  # counts steps of any length, and twice over
