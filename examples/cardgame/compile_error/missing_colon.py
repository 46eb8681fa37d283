# The loop's first line lacks its colon.
odd = set()
input()
for card in input().split()
    odd ^= {card}
print("koosaga" if odd else "cubelover")
