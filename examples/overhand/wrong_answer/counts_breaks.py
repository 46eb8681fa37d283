# Adds up the packets, as if no round could mend what another broke.
# Smallest: 4 numbers
import sys

breaks = 0
for line in sys.stdin:
    take, *packets = map(int, line.split())
    breaks += len(packets) + (sum(packets) < take)
print("weak" if 51 - breaks >= 25 else "fair")
