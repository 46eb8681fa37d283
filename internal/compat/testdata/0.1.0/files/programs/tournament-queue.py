# Splits the players once, and then lets each half's winner stay on.
# Smallest: 7 numbers
from functools import reduce


def meet(left, right):
    return right if right[1] == left[1] % 3 + 1 else left


for case in range(1, int(input()) + 1):
    half = round(int(input()) / 2)
    players = list(enumerate(map(int, input().split()), 1))
    print(f"#{case}", meet(reduce(meet, players[:half]), reduce(meet, players[half:]))[0])
