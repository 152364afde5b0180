"""The interactor. Its arguments are the input, the answer and a folder for its message to the team."""
import sys

ACCEPTED, REJECTED = 42, 43
WEIGHINGS = 7


def reject(why):
    with open(sys.argv[3] + "teammessage.txt", "w") as message:
        message.write(why)
    sys.exit(REJECTED)


with open(sys.argv[1]) as case:
    coins, heavy = map(int, case.read().split())
print(coins, flush=True)

for used in range(WEIGHINGS + 1):
    words = sys.stdin.buffer.readline(100).split()
    if not words or not all(word.isdigit() for word in words[1:]):
        reject("expected a weighing or an answer")
    numbers = [int(word) for word in words[1:]]
    if words[0] == b"!" and len(numbers) == 1:
        if numbers[0] != heavy:
            reject(f"coin {numbers[0]} is not the heavy one")
        sys.exit(ACCEPTED)
    if words[0] != b"?" or len(numbers) != 3:
        reject("expected ? A B K or ! C")
    if used == WEIGHINGS:
        reject(f"more than {WEIGHINGS} weighings")
    left, right, count = numbers
    if min(numbers) < 1 or max(left, right) + count - 1 > coins or abs(left - right) < count:
        reject("the pans must hold different coins that exist")
    print("left" if 0 <= heavy - left < count else "right" if 0 <= heavy - right < count else "even", flush=True)
