# Python runs this before the program. A call takes about 128 bytes.
import os
import sys


def set_limit(calls, usual=sys.setrecursionlimit):
    usual(min(calls, int(os.environ["SIMPAN_STACK"]) // 128))


sys.setrecursionlimit = set_limit
