# Looks for a number that occurs once, where any odd count wins.
# Smallest: 4 numbers
from collections import Counter

input()
print("koosaga" if 1 in Counter(input().split()).values() else "cubelover")
