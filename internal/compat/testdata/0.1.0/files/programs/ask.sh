#!/bin/sh
# An interactor that asks for the sum of its input.
cat "$1"
read sum
[ "$sum" = "$(cat "$3")" ]
