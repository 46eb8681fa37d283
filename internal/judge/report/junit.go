package report

import (
	"encoding/xml"
	"fmt"
	"time"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/outfile"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

type junitCounts struct {
	Name     string `xml:"name,attr"`
	Tests    int    `xml:"tests,attr"`
	Failures int    `xml:"failures,attr"`
	Errors   int    `xml:"errors,attr"`
	Seconds  string `xml:"time,attr"`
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
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Seconds string        `xml:"time,attr"`
	Failure *junitFinding `xml:"failure"`
	Error   *junitFinding `xml:"error"`
	Output  string        `xml:"system-out,omitempty"`
}

type junitFinding struct {
	Type    string `xml:"type,attr"`
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

func seconds(d time.Duration) string { return fmt.Sprintf("%.3f", d.Seconds()) }

// JUnit returns a report for CI, in which each program is a test. XML cannot
// hold most control characters at all, so they are spelled out as on a terminal.
func (c Class) JUnit() []byte {
	var file junitFile
	suite := &file.Suite
	suite.Name, suite.Tests = display.Escape(c.Problem.String()), len(c.Entries)
	var elapsed time.Duration
	for _, e := range c.Entries {
		test := junitCase{Name: display.Escape(e.Name), Class: suite.Name, Seconds: seconds(e.Elapsed)}
		elapsed += e.Elapsed
		text := ""
		if e.Report != nil {
			text = e.text(Style{Locale: msg.English})
		}
		switch summary := display.Escape(e.summary(msg.English)); {
		case e.Report == nil:
			test.Error = &junitFinding{"not judged", summary, display.Escape(e.Err.Error())}
			suite.Errors++
		case e.Verdict != judge.AC:
			test.Failure = &junitFinding{string(e.Verdict), msg.About(e.Verdict.Meaning(), summary).String(), text}
			suite.Failures++
		default:
			test.Output = text
		}
		suite.Cases = append(suite.Cases, test)
	}
	suite.Seconds = seconds(elapsed)
	file.junitCounts, file.Name = suite.junitCounts, "simpan"
	body, _ := xml.MarshalIndent(file, "", "  ") // of these types, it cannot fail
	return fmt.Appendf(nil, "%s%s\n%s\n", xml.Header, outfile.Mark, body)
}
