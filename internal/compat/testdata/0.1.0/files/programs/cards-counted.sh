#!/bin/sh
# Takes the parity of the count for the answer.
read n
[ $((n % 2)) = 1 ] && echo koosaga || echo cubelover
