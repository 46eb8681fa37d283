import sys

assert sys.argv[1:] == ["overlaid"]
print(sum(map(int, input().split())))
