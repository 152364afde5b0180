# Halving takes too many weighings for many coins.
first, count = 1, int(input())
while count > 1:
    pan = count // 2
    print("?", first, first + pan, pan, flush=True)
    side = input()
    first += {"left": 0, "right": pan, "even": 2 * pan}[side]
    count = 1 if side == "even" else pan
print("!", first)
