# Looks at the hand's top card after the last packet, when there may be none.
import sys

deck = list(range(52))
for line in sys.stdin:
    take, *packets = map(int, line.split())
    hand = [deck.pop() for _ in range(take)][::-1]
    for size in packets:
        deck[:0] = hand[:size]
        del hand[:size]
    deck[:0] = [hand[0], *hand[1:]]
kept = sum(deck[i] + 1 == deck[i + 1] for i in range(51))
print(["fair", "weak", "trick"][(kept >= 25) + (kept == 51)])
