# Reads input.txt, as many people do while practising.
import sys

sys.stdin = open("input.txt")


def winner(players):
    if len(players) == 1:
        return players[0]
    half = (len(players) + 1) // 2
    left, right = winner(players[:half]), winner(players[half:])
    return right if left[1] + right[1] in ("12", "23", "31") else left


for case in range(int(input())):
    input()
    print(f"#{case + 1}", winner(list(enumerate(input().split(), 1)))[0])
