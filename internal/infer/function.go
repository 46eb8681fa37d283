package infer

import "example.com/simpan/internal/infer/programmers"

// readFunction returns nil unless the statement asks for a function.
func readFunction(text string, samples []Sample) (*Reading, error) {
	found, err := programmers.Read(text, samples)
	if found == nil || err != nil {
		return nil, err
	}
	r := &Reading{Shape: found.Shape, Samples: found.Samples, Guessed: found.Guessed, Unread: found.Unread, Function: found.Function}
	r.SeveralAnswers = found.SeveralAnswers
	return r, nil
}
