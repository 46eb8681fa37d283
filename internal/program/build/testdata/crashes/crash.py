import json, random, sys, threading
mode, n = sys.argv[1], int(sys.argv[2])
sys.stderr.write("noise: %d" % n * n)
sys.setrecursionlimit(1000 + n)


def ping(k):
    return pong(k - 1) if k else [][n]  # deep


def pong(k):
    return ping(k)


def handle():
    try:
        {}[n]
    except KeyError:
        n // 0  # chained


def work():
    int("x" * n)  # thread


if mode == "index":
    [][n]  # index
if mode == "deep":
    ping(n // 3)
if mode == "chained":
    handle()
if mode == "library":
    random.randrange(n, 0)  # library
if mode == "dotted":
    json.loads("x" * n)  # dotted
if mode == "eval":
    eval("(" * (n % 50))  # eval
if mode == "assert":
    assert n < 0, "first\nValueError: %d" % n  # assert
if mode == "long":
    {}["x" * n * (10 if n < 1000 else 1)]  # long
if mode == "thread":
    threading.Thread(target=work).start()
if mode == "runaway":
    ping(-1)
if mode == "memory":
    [0] * (n << 45)
