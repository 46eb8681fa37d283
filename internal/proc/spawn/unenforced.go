package spawn

// What a system may be unable to enforce. Each completes "cannot enforce: ".
const (
	unconfined = "the ban on writing outside the scratch folder"
	idleUnseen = "a quick IDLE verdict (a missing flush waits for the wall-clock limit)"
)

// unenforcedInGroup is for a Unix process group with no helper over it.
func unenforcedInGroup() []string {
	return []string{
		"the CPU and memory limits while a program runs (they are checked when it ends)",
		"the end of child processes that leave their group",
		unconfined,
		idleUnseen,
	}
}
