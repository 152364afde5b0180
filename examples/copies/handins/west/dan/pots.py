first, second, wanted = map(int, input().split())
if wanted == first:
    print("1\nFILL(1)")
elif wanted == second:
    print("1\nFILL(2)")
else:
    print("impossible")
