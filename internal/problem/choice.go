package problem

// A Choice is the user's word on comparing, which outranks the problem's own.
type Choice struct {
	Spacing *Spacing // nil leaves the problem's
	AnyCase bool
}

// SpacingNamed returns the rule that users know by a name.
func SpacingNamed(name string) (Spacing, bool) {
	spacing, known := map[string]Spacing{"lines": SameLines, "tokens": AnySpacing, "exact": ExactSpacing}[name]
	return spacing, known
}

// Choose lays a Choice over the Spec's comparisons.
func (s *Spec) Choose(choice Choice) {
	s.Chosen = choice
	choice.apply(&s.Comparison)
	for _, test := range s.Tests {
		if test.Comparison != nil {
			choice.apply(test.Comparison)
		}
	}
}

func (c Choice) apply(to *Comparison) {
	if c.Spacing != nil {
		to.Spacing = *c.Spacing
	}
	to.AnyCase = to.AnyCase || c.AnyCase
}
