# Chooses the right side, and then presses the lowest free button without a flip.
# Smallest: 4 plates
n, mover = input().split()
side = "here" if input().count("R") % 2 or mover == "everyone" else "everyone"
print(side, flush=True)
free = list(range(int(n)))
for turn in range(int(n)):
    if (turn % 2 == 0) == (mover == side):
        print(0, free.pop(0), flush=True)
    else:
        free.remove(int(input().split()[1]))
