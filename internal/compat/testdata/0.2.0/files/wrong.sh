#!/bin/sh
read n
echo $((2 * n % 64))
