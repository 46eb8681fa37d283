// Package page parts a problem statement into its sections, sentences and
// samples, whether it is Markdown, saved HTML, or text copied from a browser.
package page

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/infer/phrase"
	"example.com/simpan/internal/text/msg"
)

// MaxText is the most that a statement may hold, in bytes, apart from its markup and samples.
const MaxText = 64 << 10

// MaxAboutInput is the most sentences, and lines of a format, that a statement may have about its input.
const MaxAboutInput = 200

// Section is a part of a statement. Its values are the meanings of the phrases for headings.
type Section string

// The sections.
const (
	Story        Section = "story"
	Constraints  Section = "constraints"
	Input        Section = "input"
	Output       Section = "output"
	Interaction  Section = "interaction"
	Notes        Section = "notes" // and all else that says nothing of legal inputs
	sampleInput  Section = "sample-input"
	sampleOutput Section = "sample-output"
	examples     Section = "examples"
	furniture    Section = "furniture" // a line of the site's own, such as "Copy"
)

// Page is a statement.
type Page struct {
	Sentences []Sentence
	Samples   []Sample
}

// Sample is an input with its answer, which is empty if there is none.
type Sample struct{ Input, Output string }

// line is a line of Markdown or plain text.
type line struct {
	text  string
	fence int // which block of code it stands in, from 1
}

// part is the lines under one heading.
type part struct {
	Section
	lines []line
}

var markup = sync.OnceValue(func() (m struct{ html, fence, sampleFence *regexp.Regexp }) {
	m.html = regexp.MustCompile(`(?i)</(p|s|del|div|span|sup|sub|li|code|pre|var|h\d)>|<br ?/?>|&(lt|gt|le|nbsp|amp);`)
	m.fence = regexp.MustCompile("(?ms)^ {0,3}```[^`\n]*\n.*?^ {0,3}``` *$")
	m.sampleFence = regexp.MustCompile("^```(in|out)put\\d*$")
	return m
})

// Read parts a statement. It fails only if that is too long.
func Read(source string) (*Page, error) {
	source = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x1a", "").Replace(source)
	p, size := new(Page), 0
	var prose []part
	var outputs []string
	for _, part := range split(withoutHTML(source)) {
		switch part.Section {
		case sampleInput:
			p.Samples = append(p.Samples, Sample{Input: sampleText(part)})
		case sampleOutput:
			outputs = append(outputs, sampleText(part))
		default:
			prose = append(prose, part)
			for _, l := range part.lines {
				size += len(strings.TrimSpace(l.text))
			}
		}
	}
	if size > MaxText {
		return nil, msg.Errorf("statement:too-long", msg.Bytes(MaxText))
	}
	for i := range p.Samples {
		if len(outputs) == len(p.Samples) {
			p.Samples[i].Output = outputs[i]
		}
	}
	p.Samples = slices.DeleteFunc(p.Samples, Sample.isPartial)
	p.Sentences = sentences(prose)
	return p, p.findInput()
}

// findInput takes a story with no section for the input to be that section, and checks its size.
func (p *Page) findInput() error {
	headed, about := slices.ContainsFunc(p.Sentences, func(s Sentence) bool { return s.Section == Input }), 0
	for i, s := range p.Sentences {
		if !headed && s.Section == Story {
			p.Sentences[i].Section = Input
		}
		if section := p.Sentences[i].Section; section == Input || section == Constraints {
			about++
		}
	}
	if about > MaxAboutInput {
		return msg.Errorf("statement:too-many", MaxAboutInput)
	}
	return nil
}

// withoutHTML leaves blocks of code as they are.
func withoutHTML(source string) string {
	if !markup().html.MatchString(source) {
		return source
	}
	start := strings.ToLower(strings.TrimSpace(source))
	if strings.HasPrefix(start, "<") && !strings.Contains(source, "\n```") && !strings.Contains(source, "\n##") {
		return fromHTML(source, false)
	}
	var text strings.Builder
	at := 0
	for _, fence := range markup().fence.FindAllStringIndex(source, -1) {
		text.WriteString(fromHTML(source[at:fence[0]], true) + source[fence[0]:fence[1]])
		at = fence[1]
	}
	return text.String() + fromHTML(source[at:], true)
}

// splitter follows the headings down a page.
type splitter struct {
	parts         []part
	fence, fences int
	pastOutput    bool
}

func split(source string) []part {
	s := &splitter{parts: []part{{Section: Story}}}
	lines := strings.Split(source, "\n")
	for i, text := range lines {
		switch trimmed := strings.TrimSpace(text); {
		case strings.HasPrefix(trimmed, "```"):
			s.toggleFence(trimmed)
		case s.fence > 0:
			s.add(text)
		default:
			s.read(text, lines[i+1:])
		}
	}
	return s.parts
}

func (s *splitter) current() *part { return &s.parts[len(s.parts)-1] }

func (s *splitter) add(text string) {
	s.current().lines = append(s.current().lines, line{text, s.fence})
}

func (s *splitter) begin(section Section) { s.parts = append(s.parts, part{Section: section}) }

func (s *splitter) inSample() bool {
	return s.current().Section == sampleInput || s.current().Section == sampleOutput
}

func (s *splitter) toggleFence(text string) {
	if s.fence > 0 {
		s.fence = 0
		if s.inSample() {
			s.begin(Notes)
		}
		return
	}
	s.fences++
	s.fence = s.fences
	if s.inSample() {
		s.current().lines = nil
	}
	if match := markup().sampleFence.FindStringSubmatch(text); match != nil {
		if s.inSample() {
			s.parts = s.parts[:len(s.parts)-1]
		}
		s.begin(Section("sample-" + match[1] + "put"))
	}
}

func (s *splitter) read(text string, following []string) {
	section, rest := heading(text)
	if s.inSample() && (rest != "" || section == furniture && !s.atEdgeOfSample(text)) {
		section = ""
	}
	switch {
	case section == furniture:
	case section == "":
		s.add(text)
	case (section == Input || section == Output) && namesStream(following):
	case s.pastOutput && section == Input:
		s.begin(sampleInput)
	case section == Constraints && s.current().Section == Input && s.has(Constraints) && s.has(Input) && !s.pastOutput:
		s.pastOutput = true // some pages head their output so by mistake
		s.begin(Output)
	case section == Output && s.lastSample() == sampleInput:
		s.begin(sampleOutput)
	default:
		s.pastOutput = section == examples || s.pastOutput || section == Output && s.has(Input)
		s.begin(section)
	}
	if section != "" && rest != "" {
		s.add(rest)
	}
}

// atEdgeOfSample tells the button "Copy" from the same word in a sample.
func (s *splitter) atEdgeOfSample(text string) bool {
	return !strings.EqualFold(strings.TrimSpace(text), "copy") || !slices.ContainsFunc(s.current().lines, func(l line) bool { return strings.TrimSpace(l.text) != "" })
}

func (s *splitter) has(section Section) bool {
	return slices.ContainsFunc(s.parts, func(p part) bool { return p.Section == section && len(p.lines) > 0 })
}

func (s *splitter) lastSample() Section {
	for _, p := range slices.Backward(s.parts) {
		if p.Section != Notes {
			return p.Section
		}
	}
	return ""
}

// namesStream reports whether the next line is such as "standard input", which Codeforces puts under a title.
func namesStream(following []string) bool {
	for _, text := range following[:min(len(following), 5)] {
		if text = strings.TrimSpace(text); text != "" {
			return phrase.Whole(phrase.Headings, formula.Split(text)).Detail == "stream"
		}
	}
	return false
}

// heading returns the section that a line begins, and what follows on it, as in "Input: two numbers".
func heading(text string) (section Section, rest string) {
	const longest = 60
	title := text
	if at := strings.IndexAny(text, ":]"); at >= 0 {
		title, rest = text[:at], strings.Trim(text[at+1:], " *\t")
	}
	title = strings.Trim(fold(title), " #*_[]【】<>=-■●▶\t")
	if title == "" || len(title) > longest {
		return "", ""
	}
	section = Section(phrase.Whole(phrase.Headings, formula.Split(title)).Meaning)
	if rest != "" && !slices.Contains([]Section{Input, Output, Constraints}, section) {
		return "", ""
	}
	return section, rest
}

// Markdown returns a statement with any HTML in it made into Markdown.
func Markdown(source string) string { return withoutHTML(source) }

// IsHeading reports whether a line begins one of a statement's usual sections.
func IsHeading(line string) bool {
	section, _ := heading(line)
	return section != ""
}
