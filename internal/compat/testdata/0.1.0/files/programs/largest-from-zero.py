# Starts from 0, though every number may be negative.
input()
print(max([0, *map(int, input().split())]))
