# Prints the right answers, all on one line.
# Smallest: 11 numbers
def best(group):
    if len(group) < 2:
        return group[0]
    left, right = best(group[: -(len(group) // 2)]), best(group[-(len(group) // 2) :])
    return right if (right[1] - left[1]) % 3 == 1 else left


for case in range(int(input())):
    input()
    print(f"#{case + 1}", best(list(enumerate(map(int, input().split()), 1)))[0], end=" ")
