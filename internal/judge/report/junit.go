package report

import (
	"encoding/xml"
	"fmt"
	"strings"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/outfile"
	"example.com/simpan/internal/text/display"
)

type junitCounts struct {
	Name     string `xml:"name,attr"`
	Tests    int    `xml:"tests,attr"`
	Failures int    `xml:"failures,attr"`
	Errors   int    `xml:"errors,attr"`
}

type junitFile struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suite struct {
		junitCounts
		Cases []junitCase `xml:"testcase"`
	} `xml:"testsuite"`
}

type junitCase struct {
	Name    string      `xml:"name,attr"`
	Class   string      `xml:"classname,attr"`
	Seconds string      `xml:"time,attr"`
	Failure *junitFault `xml:"failure"`
	Error   *junitFault `xml:"error"`
	Output  string      `xml:"system-out,omitempty"`
}

type junitFault struct {
	Type    string `xml:"type,attr"`
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// JUnit returns a report for CI, in which each program is a test. XML cannot
// hold most control characters at all, so they are spelled out as on a terminal.
func (c Class) JUnit() []byte {
	var file junitFile
	suite := &file.Suite
	suite.Name, suite.Tests = display.Escape(c.Problem), len(c.Entries)
	for _, e := range c.Entries {
		test := junitCase{Name: display.Escape(e.Name), Class: suite.Name, Seconds: "0"}
		var text strings.Builder
		if e.Report != nil {
			test.Seconds = fmt.Sprintf("%.3f", e.MaxTime.Seconds())
			_ = e.WriteText(&text, Style{}) // a Builder never fails
		}
		switch summary := display.Escape(e.summary()); {
		case e.Report == nil:
			test.Error = &junitFault{"not judged", summary, display.Escape(e.Err.Error())}
			suite.Errors++
		case e.Verdict != judge.AC:
			test.Failure = &junitFault{string(e.Verdict), Meaning(e.Verdict) + ": " + summary, text.String()}
			suite.Failures++
		default:
			test.Output = text.String()
		}
		suite.Cases = append(suite.Cases, test)
	}
	file.junitCounts, file.Name = suite.junitCounts, "simpan"
	body, _ := xml.MarshalIndent(file, "", "  ") // of these types, it cannot fail
	return fmt.Appendf(nil, "%s%s\n%s\n", xml.Header, outfile.Mark, body)
}
