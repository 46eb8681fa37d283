package validator

import (
	"maps"
	"slices"

	"example.com/simpan/internal/infer/validator/cpp"
)

// apart runs a round or a function with a path of its own, and returns its ways out.
func (r *reader) apart(run func()) []exit {
	path, guard, outer := r.path, r.guard, r.exits
	r.path, r.guard, r.exits = truth(true), apply(and, guard, path), nil
	run()
	exits, ends := r.exits, !r.path.isFalse()
	for _, e := range exits {
		if ends {
			r.merge(e.path, e.variables)
		} else {
			r.merge(truth(true), e.variables)
		}
		ends = true
	}
	r.path, r.guard, r.exits = path, guard, outer
	return exits
}

// inline runs a function of the validator's own. Recursion is not followed.
func (r *reader) inline(function *cpp.Node, args []*cpp.Node) *term {
	values := r.evalAll(args)
	if slices.Contains(r.calls, function) {
		return mystery()
	}
	r.calls = append(r.calls, function)
	end, params := r.scope(), function.Parts[1:]
	for i, param := range params {
		if i < len(values) {
			r.declare(param, values[i])
		} else {
			r.run(param)
		}
	}
	var result *term
	for _, e := range slices.Backward(r.apart(func() { r.run(function.Parts[0]) })) {
		if result == nil {
			result = e.result
		} else if e.result != nil {
			result = choose(e.path, e.result, result)
		}
	}
	inside := maps.Clone(r.variables)
	end()
	r.calls = r.calls[:len(r.calls)-1]
	for i, param := range params[:min(len(params), len(values))] {
		if byReference(param) && inside[param.Text].key != values[i].key {
			r.assign(args[i], inside[param.Text])
		}
	}
	if result == nil {
		return mystery()
	}
	return result
}
