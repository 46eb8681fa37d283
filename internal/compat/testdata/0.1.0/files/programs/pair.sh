#!/bin/sh
# A generator: its seed is the last argument.
echo 600 $((400 + ${#1}))
