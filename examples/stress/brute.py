# The largest sum of a stretch of at least one number, by trying every stretch.
n, values = int(input()), list(map(int, input().split()))
print(max(sum(values[i:j]) for i in range(n) for j in range(i + 1, n + 1)))
