#!/bin/sh
# Wrong from a sum of 1000.
read a b
echo $(((a + b) % 1000))
