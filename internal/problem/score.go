package problem

import "example.com/simpan/internal/text/msg"

// A Subtask gives its points when every case that fits it passes. The game's
// code says which cases fit.
type Subtask struct {
	// Cases describes them: "N ≤ 8".
	Cases  msg.Message
	Points float64
}

// A Group makes one result of its members', as the ICPC format's default grader does.
type Group struct {
	Name    string
	Members []Member // in the order in which they run
	// These are the points of each test in the group itself.
	AcceptScore, RejectScore float64
	// MaxScore is nil unless the problem states the most that the group gives.
	MaxScore *float64
	// BreakOnReject leaves out the members after one that is not accepted.
	BreakOnReject bool
	// Ignored keeps the group out of its parent's result.
	Ignored bool
	Grading
}

// A Member is a group, or else the name of a test.
type Member struct {
	Test  string
	Group *Group
}

// Grading is how a group's members add up.
type Grading struct {
	Total string // sum, avg, min or max
	// The verdict is the worst of the members', unless one of these is set.
	FirstError, AlwaysAccept, AcceptIfAny bool
}
