# A test is the upper bound and the secret. The program is told the bound, and
# has ten guesses.
import sys
from pathlib import Path

bound, secret = map(int, Path(sys.argv[1]).read_text().split())
print(bound, flush=True)
for _ in range(10):
    guess = sys.stdin.readline().strip()
    if not guess.isdecimal():
        break
    print("higher" if int(guess) < secret else "lower" if int(guess) > secret else "right", flush=True)
    if int(guess) == secret:
        sys.exit(42)
Path(sys.argv[3], "judgemessage.txt").write_text(f"{secret} was not found in ten guesses")
sys.exit(43)
