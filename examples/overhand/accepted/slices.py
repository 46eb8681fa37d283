# Follows the rules with list slices.
import sys

deck = list(range(52))
for line in sys.stdin:
    take, *packets = map(int, line.split())
    deck, hand = deck[:-take], deck[-take:]
    for size in packets:
        deck, hand = hand[:size] + deck, hand[size:]
    deck = hand + deck
kept = sum(below == above + 1 for above, below in zip(deck, deck[1:]))
print("trick" if kept == 51 else "weak" if kept >= 25 else "fair")
