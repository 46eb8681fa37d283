package call

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"example.com/simpan/internal/program/harness"
	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/shape/walk"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

// A Signature is the function of one program, or the one that a statement asks for.
type Signature struct {
	// Owner is the program's name.
	Owner string
	*harness.Function
}

// Error refuses a function that cannot be called, or whose result cannot be read. It is never a verdict.
type Error struct{ msg.Cause }

func (s Signature) refuse(why msg.Message) error { return &Error{msg.Cause(msg.About(s.Owner, why))} }

// A Form says which arguments an input stands for. The judge holds an input as
// the shape's exact text where it can, and else as JSON.
type Form struct {
	lead  Signature
	types []harness.Type // by argument
	shape *shape.Shape   // may be nil
	slots []slot
	// stated is set where every function takes the lead's arguments, whatever it calls them.
	stated bool
}

// NewForm follows the first signature that suits the shape, and takes the types
// that it lacks from the others. If stated, that signature is a statement's.
func NewForm(legal *shape.Shape, signatures []Signature, stated bool) (_ *Form, first error) {
	if legal != nil && !stated {
		signatures = namedFirst(legal, signatures)
	}
	for _, lead := range signatures {
		f, err := formOf(legal, lead)
		if first = cmp.Or(first, err); err != nil && stated {
			break
		} else if err != nil {
			continue
		}
		f.stated = stated
		for _, other := range signatures {
			if own, err := f.For(other); err == nil && slices.Equal(own.slots, f.slots) {
				f.learnTypes(other)
			}
		}
		return f, nil
	}
	return nil, first
}

// namedFirst puts first a function that names the fields which the first one takes only by their order.
func namedFirst(legal *shape.Shape, signatures []Signature) []Signature {
	at := slices.IndexFunc(signatures, func(s Signature) bool {
		_, all := byName(legal.Root, s.Parameters)
		return all && signatures[0].Takes(len(s.Parameters))
	})
	return slices.Concat(signatures[max(at, 0):max(at, 0)+1], signatures)
}

func formOf(legal *shape.Shape, s Signature) (*Form, error) {
	if !s.Refusal.IsZero() {
		return nil, s.refuse(s.Refusal)
	}
	if legal == nil {
		f := &Form{lead: s, types: make([]harness.Type, len(s.Parameters))}
		f.learnTypes(s)
		return f, nil
	}
	var first error
	ways := assign(legal.Root, s.Function)
	for _, slots := range ways {
		f := &Form{lead: s, types: make([]harness.Type, len(slots)), shape: legal, slots: slots}
		f.learnTypes(s)
		if len(ways) == 1 {
			return f, nil
		}
		err := f.tryOut()
		if first = cmp.Or(first, err); err == nil {
			return f, nil
		}
	}
	var fields []string
	for _, field := range (layout{}).slots(legal.Root) {
		fields = append(fields, field.label())
	}
	return nil, cmp.Or(first, s.refuse(msg.New("function:unmatched", s.heading(), strings.Join(fields, ", "))))
}

func (s Signature) heading() string {
	var names []string
	for _, p := range s.Parameters {
		names = append(names, p.Name)
	}
	return s.Name + "(" + strings.Join(names, ", ") + ")"
}

func (f *Form) learnTypes(s Signature) {
	for i := range min(len(f.types), len(s.Parameters)) {
		f.types[i] = sharper(f.types[i], s.Parameters[i].Type)
	}
}

// sharper fills in what the first type leaves open.
func sharper(known, other harness.Type) harness.Type {
	switch {
	case known.Kind == harness.Any:
		return other
	case known.Kind == harness.List && other.Kind == harness.List:
		known.Element = new(sharper(*known.Element, *other.Element))
	}
	return known
}

// tryOut makes sure that a small input gives the lead what it takes.
func (f *Form) tryOut() error {
	input, err := f.shape.Sized(0, 2)
	if err != nil {
		return nil // the inputs come from elsewhere
	}
	_, err = f.Call(f.lead, input.Text)
	return err
}

// For returns the form of another function's arguments. It differs from f only
// if that function names the shape's fields in another order, or takes more or fewer.
func (f *Form) For(s Signature) (*Form, error) {
	if !s.Refusal.IsZero() {
		return nil, s.refuse(s.Refusal)
	}
	takes := s.Takes(len(f.types)) || f.lead.Open && f.shape == nil
	if f.shape == nil || f.stated {
		if !takes {
			return nil, s.refuse(msg.New("function:other-parameters", s.heading(), f.lead.heading()))
		}
		return f, nil
	}
	named, all := byName(f.shape.Root, s.Parameters)
	if takes && (!all || slices.Equal(named, f.slots[:len(named)])) {
		return f, nil
	}
	own, err := formOf(f.shape, s)
	for i := 0; err == nil && i < len(own.slots); i++ {
		if at := slices.Index(f.slots, own.slots[i]); at >= 0 {
			own.types[i] = sharper(own.types[i], f.types[at])
		}
	}
	return own, err
}

func (f *Form) arguments(input []byte) ([]Value, error) {
	if f.shape != nil {
		// A shape forgives brackets and commas, so it may read JSON too, wrongly.
		if in := f.shape.Columns(input); in != nil && bytes.Equal(in.Text, input) {
			return f.argumentsOf(in), nil
		}
	}
	return Parse(input, "input")
}

func (f *Form) argumentsOf(in *walk.Input) (arguments []Value) {
	for i, s := range f.slots {
		arguments = append(arguments, convert(value(in, s.top, 0, s.column), f.types[i]))
	}
	return arguments
}

// Show returns a held input as JSON.
func (f *Form) Show(input []byte) []byte {
	arguments, err := f.arguments(input)
	if err != nil {
		return input
	}
	return Lines(arguments...)
}

// Call returns a held input as a function's harness reads it. It fails with an *Error.
func (f *Form) Call(s Signature, input []byte) ([]byte, error) {
	arguments, err := f.arguments(input)
	if err != nil {
		return nil, s.refuse(msg.Of(err))
	}
	if !s.Takes(len(arguments)) {
		return nil, s.refuse(msg.New("function:arguments", len(arguments), s.heading()))
	}
	for i, p := range s.Parameters {
		if part, found := misfit(arguments[i], p.Type); found {
			return nil, s.refuse(msg.New("function:misfit", p.Name, s.Name, p.Written, brief(part)))
		}
	}
	return Lines(arguments...), nil
}

func brief(v Value) string { return display.Clip(string(appendValue(nil, v)), 60) }

// An IllegalError comes with the JSON of an input that the shape does not allow.
type IllegalError struct{ msg.Cause }

// Hold returns what the judge holds for somebody's text, which is JSON or else in
// the shape's own form. If that is JSON but not legal, it returns an *IllegalError too.
func (f *Form) Hold(text []byte, name string) ([]byte, error) {
	arguments, err := Parse(text, name)
	if err == nil && len(arguments) != len(f.types) && (f.shape != nil || !f.lead.Takes(len(arguments))) {
		err = msg.Errorf("function:arguments", len(arguments), f.lead.heading())
	}
	if f.shape == nil {
		return Lines(arguments...), err
	}
	var held []byte
	if err == nil {
		if held, err = f.shaped(arguments); err == nil {
			return held, nil
		}
		// The space keeps it from being any shape's exact text.
		held, err = append([]byte(" "), Lines(arguments...)...), &IllegalError{msg.Cause(msg.Of(err))}
	}
	if !f.stated && !bytes.ContainsAny(text, `["`) && (held == nil || !f.takesOnlyScalars()) {
		if exact, failed := f.shape.Read(scan.Bytes(text, name)); failed == nil {
			return exact, nil
		}
	}
	return held, err
}

// takesOnlyScalars is set where JSON may look like the shape's text and mean another input.
func (f *Form) takesOnlyScalars() bool {
	return !slices.ContainsFunc(f.slots, func(s slot) bool { return s.top.Count != nil })
}

func (f *Form) shaped(arguments []Value) ([]byte, error) {
	in, err := fill(f.shape.Tree, f.slots, arguments)
	if err != nil {
		return nil, err
	}
	back, err := f.arguments(in.Text)
	if err != nil || Differ(arguments, back, Exactly) != nil {
		return nil, errUnshapely
	}
	return in.Text, nil
}
