package validator

import "slices"

// method works out a call on a word or a box.
func (r *reader) method(object *term, name string, args []*term) *term {
	switch name {
	case "size", "length":
		return r.sizeOf(object)
	case "empty":
		return compare(equal, r.sizeOf(object), number(0))
	case "c_str", "begin":
		return object
	case "end":
		return number(0) // which is what find gives for a key that has not come
	case "front":
		return r.index(object, number(0))
	case "back":
		return r.index(object, shifted(r.sizeOf(object), -1))
	case "reserve":
		return mystery()
	}
	switch {
	case name == "at" && len(args) == 1:
		return r.index(object, args[0])
	case name == "find" && object.isWord() && len(args) == 1:
		return of(found, holdsText(object, args[0]))
	case object.op == inBox && len(object.args) == 0 && len(args) > 0:
		return r.boxMethod(object.box, name, args)
	case object.op == inBox:
		object.box.spoilt = true
	}
	return mystery()
}

// holdsText returns whether a word has a letter or a text in it.
func holdsText(word, wanted *term) *term {
	switch {
	case word.op == quoted && !wanted.isWord():
		among := truth(false)
		for _, c := range []byte(word.text) {
			among = apply(or, among, compare(equal, wanted, number(int64(c))))
		}
		return among
	case wanted.fixed():
		wanted = words(string(rune(wanted.number)))
	}
	return compare(less, number(0), of(occurrences, word, wanted))
}

func (r *reader) boxMethod(b *box, name string, args []*term) *term {
	key := keyOf(args)
	switch name {
	case "count", "find", "contains":
		if b.listed == nil {
			return b.at(key).orTally()
		}
		among := truth(false)
		for _, listed := range b.listed {
			among = apply(or, among, equality(equal, key, listed))
		}
		return among
	case "insert", "emplace":
		before := b.at(key).orTally()
		r.note(b, key)
		return of(tuple, mystery(), compare(equal, before, number(0)))
	case "push_back", "emplace_back":
		if loop := r.block; loop.count != nil && loop.parent.real() == b.home.real() {
			r.put(b, []*term{shifted(loop.position(), -1)}, key)
			return mystery()
		}
	case "resize", "assign":
		if b.content == nil && b.keys == nil {
			b.length, b.empty = args[0], append(args, number(0))[1]
			return mystery()
		}
	}
	b.spoilt = true
	return mystery()
}

// algorithm works out the functions of C++ that make a container or go over a
// whole one. It returns nil for any other.
func (r *reader) algorithm(name string, args []*term) *term {
	if len(args) == 0 {
		return nil
	}
	whole := args[0]
	switch isList := whole.op == inBox && whole.box.content != nil && len(whole.box.loops) == 1 && !whole.box.spoilt; {
	case name == "count" && len(args) == 3 && whole.isWord() && args[2].fixed():
		return of(occurrences, whole, words(string(rune(args[2].number))))
	case name == "count" && len(args) == 3 && isList:
		return sumOver(whole.box.loops[0], compare(equal, whole.box.content, args[2]))
	case name == "accumulate" && len(args) == 3 && isList:
		return plus(args[2], sumOver(whole.box.loops[0], whole.box.content))
	case name == "is_sorted" && len(args) == 2 && isList && whole.box.content.op == value:
		return promised("sorted", whole.box.loops[0].parent, whole.box.content)
	case name == "sort" && isList:
		whole.box.sorted = true
	case (name == "set" || name == "unordered_set") && isList:
		return (&box{home: whole.box.loops[0].parent, empty: number(0), keys: []*term{whole.box.content}}).at()
	case name == "vector" && whole.op == inBox:
		return whole
	case name == "vector":
		b := &box{home: r.block, empty: number(0), length: whole}
		if last := args[len(args)-1]; len(args) == 2 && last.op != inBox {
			b.empty = last
		}
		return b.at()
	case whole.op == inBox && !slices.Contains([]string{"min_element", "max_element", "find", "move"}, name):
		whole.box.spoilt = true
	}
	return nil
}
