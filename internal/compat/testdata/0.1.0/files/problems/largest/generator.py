import random
import sys

random.seed(int(sys.argv[1]))
count, top = random.randint(5, 30), random.choice([-1, 100])
print(count)
print(*(random.randint(-100, top) for _ in range(count)))
