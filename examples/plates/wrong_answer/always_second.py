# Takes the second player's side, though with an odd number red here cannot lose.
# Smallest: 4 plates
n, first = input().split()
n = int(n)
input()
print("here" if first == "everyone" else "everyone", flush=True)
for _ in range(n // 2):
    c, k = map(int, input().split())
    print(c, (k + n // 2) % n, flush=True)
