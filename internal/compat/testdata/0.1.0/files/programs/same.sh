#!/bin/sh
# A checker.
cmp -s "$2" "$3"
