# Never flushes. input() would do it unasked; sys.stdin.readline does not.
import sys

n, first = sys.stdin.readline().split()
side = "here" if sys.stdin.readline().count("R") % 2 or first == "everyone" else "everyone"
print(side)
free = set(range(int(n)))
mine = side == first
while free:
    if mine:
        print(0, free.pop())
    else:
        free.remove(int(sys.stdin.readline().split()[1]))
    mine = not mine
