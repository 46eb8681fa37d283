# Takes the second player's side and answers each button with the one opposite.
# everyone makes opposite plates differ. here makes them equal, so that the
# halves match, and uses its first answer to make a half's red count miss N/4.
n, first = input().split()
n, red = int(n), [plate == "R" for plate in input()]
half = n // 2
side = "here" if sum(red) % 2 or first == "everyone" else "everyone"
print(side, flush=True)


def plan(c, k):
    """For each pair of opposite buttons, whether the answer differs from the move."""
    differ = 0
    if side == "here":
        in_half = sum(red[(k + i) % n] for i in range(1, half + 1))
        differ = (in_half + half // 2 + 1) % 2
    choice = {}
    for button in range(k, k + half):
        choice[button % half] = differ
        plate = (button + 1) % half
        differ ^= red[plate] ^ red[plate + half] ^ (side == "everyone")
    return choice


if side == first:  # an odd number is red, so any moves win
    free = set(range(n))
    while free:
        print(0, free.pop(), flush=True)
        free.remove(int(input().split()[1]))
else:
    choice = None
    for _ in range(half):
        c, k = map(int, input().split())
        choice = choice or plan(c, k)
        print(c ^ choice[k % half], (k + half) % n, flush=True)
