# Sees the deck as a ring, so a plain cut looks like no shuffle at all.
# Smallest: 2 numbers
import sys
from collections import deque

deck = deque(range(52))
for line in sys.stdin:
    take, *packets = map(int, line.split())
    hand = [deck.pop() for _ in range(take)]
    for size in packets + [take - sum(packets)]:
        deck.extendleft(reversed([hand.pop() for _ in range(size)]))
if all(deck[i] == (deck[i - 1] + 1) % 52 for i in range(52)):
    print("trick")
else:
    kept = sum(deck[i] == deck[i - 1] + 1 for i in range(1, 52))
    print("weak" if kept >= 25 else "fair")
