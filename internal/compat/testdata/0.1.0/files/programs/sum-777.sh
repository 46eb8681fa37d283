#!/bin/sh
# Wrong only when the first number is 777.
read a b
echo $((a + b + (a == 777)))
