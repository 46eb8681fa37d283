from collections import Counter

input()
counts = Counter(input().split()).values()
print("koosaga" if any(count % 2 for count in counts) else "cubelover")
