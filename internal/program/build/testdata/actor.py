import sys
import threading


def depth(n):
    return depth(n - 1) + 1 if n else 0


sys.setrecursionlimit(10**7)
if sys.argv[1] == "add":
    for line in sys.stdin:
        print(sum(map(int, line.split())), flush=True)
if sys.argv[1] == "unflushed":
    while line := sys.stdin.readline():
        print(sum(map(int, line.split())))
if sys.argv[1] == "deep":
    threading.Thread(target=lambda: print(depth(500000))).start()
if sys.argv[1] == "runaway":
    depth(9000000)
if sys.argv[1] == "huge":
    print(len([0] * 2**50))
