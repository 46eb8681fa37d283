#!/bin/sh
# Chooses the right side, and then presses the lowest free button without a flip.
read n mover
read plates
red=$(printf %s "$plates" | tr -d B)
side=everyone
if [ $((${#red} % 2)) = 1 ] || [ "$mover" = everyone ]; then side=here; fi
echo $side
mine=0 pressed=" " low=0
[ "$mover" = $side ] && mine=1
while [ $((n -= 1)) -ge 0 ]; do
	if [ $mine = 1 ]; then
		while case $pressed in *" $low "*) true ;; *) false ;; esac; do low=$((low + 1)); done
		echo 0 $((k = low))
	else
		read c k || exit
	fi
	pressed="$pressed$k " mine=$((1 - mine))
done
