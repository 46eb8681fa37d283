package icpc

import (
	"strconv"
	"strings"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// defaultValidator reads the flags of the format's own comparison, which minds
// neither case nor spacing unless it is told to.
func defaultValidator(flags []string) (problem.Comparison, error) {
	c := problem.Comparison{AnyLines: true, AnyCase: true}
	for ; len(flags) > 0; flags = flags[1:] {
		switch flag := flags[0]; flag {
		case "case_sensitive":
			c.AnyCase = false
		case "space_change_sensitive":
			c.ExactSpaces = true
		case "float_tolerance", "float_absolute_tolerance", "float_relative_tolerance":
			flags = flags[1:]
			value := strings.Join(flags[:min(1, len(flags))], "")
			tolerance, err := strconv.ParseFloat(value, 64)
			if err != nil || tolerance < 0 || !isFinite(tolerance) {
				return c, msg.Errorf("icpc:tolerance", display.Quote(value), flag)
			}
			c.Numbers = true
			if flag != "float_relative_tolerance" {
				c.Absolute = tolerance
			}
			if flag != "float_absolute_tolerance" {
				c.Relative = tolerance
			}
		default:
			return c, msg.Errorf("icpc:validator-flag", display.Quote(flag))
		}
	}
	return c, nil
}

func parseGrading(flags []string) (problem.Grading, error) {
	g := problem.Grading{Total: "sum"}
	for _, flag := range flags {
		switch flag {
		case "sum", "avg", "min", "max":
			g.Total = flag
		case "worst_error", "no_errors", "first_error", "always_accept":
			g.FirstError, g.AlwaysAccept = flag == "first_error", flag == "always_accept"
		case "accept_if_any_accepted":
			g.AcceptIfAny = true
		case "ignore_sample": // which marks the sample's own group
		default:
			return g, msg.Errorf("icpc:grader-flag", display.Quote(flag))
		}
	}
	return g, nil
}
