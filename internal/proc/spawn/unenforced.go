package spawn

import "slices"

// What a system may be unable to enforce. Each completes "cannot enforce".
const (
	unconfined = "the ban on writing outside the scratch folder"
	idleUnseen = "an exact IDLE verdict (a long silence counts as a missing flush)"
)

// SeesWaiting reports whether this system shows what a process is blocked on.
func SeesWaiting() bool { return !slices.Contains(Unenforced(), idleUnseen) }

// unenforcedInGroup is for a Unix process group with no helper over it.
func unenforcedInGroup() []string {
	return []string{
		"the CPU and memory limits while a program runs (they are checked when it ends)",
		"the end of child processes that leave their group",
		unconfined,
		idleUnseen,
	}
}
