package compat_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// pick gives the facts about an output that a question asks for.
func pick(picks string, output []byte) (facts []string) {
	found := jsonFields(output)
	for name := range strings.FieldsSeq(picks) {
		switch where, word, sought := strings.Cut(name, ":"); {
		case sought && where != "has":
			facts = append(facts, fmt.Sprintf("%s has %s: %t", where, word, strings.Contains(fmt.Sprint(found[where]), word)))
		case sought:
			facts = append(facts, fmt.Sprintf("has %s: %t", word, bytes.Contains(output, []byte(word))))
		case name == "text":
			facts = append(facts, "text "+strconv.Quote(string(output)))
		case name == "types":
			for _, path := range slices.Sorted(maps.Keys(found)) {
				facts = append(facts, path+" "+typesOf(found[path]))
			}
		default:
			values, _ := json.Marshal(append([]any{}, found[name]...)) // they came from JSON
			facts = append(facts, fmt.Sprintf("%s = %s", name, values[1:len(values)-1]))
		}
	}
	return facts
}

// jsonFields lists the values at each path, such as .cases[].winner, if output is one JSON object.
func jsonFields(output []byte) fields {
	var object map[string]any
	decoder := json.NewDecoder(bytes.NewReader(output))
	decoder.UseNumber()
	found := fields{}
	if json.Valid(output) && decoder.Decode(&object) == nil {
		found.addMembers("", object)
	}
	return found
}

type fields map[string][]any

func (f fields) addMembers(path string, object map[string]any) {
	for name, member := range object {
		f.add(path+"."+name, member)
	}
}

func (f fields) add(path string, value any) {
	f[path] = append(f[path], value)
	switch value := value.(type) {
	case map[string]any:
		f.addMembers(path, value)
	case []any:
		// Whether there is anything to remark on is no promise.
		if strings.HasSuffix(path, ".notes") || strings.HasSuffix(path, ".warnings") {
			f.add(path+"[]", "")
		}
		for _, element := range value {
			f.add(path+"[]", element)
		}
	}
}

// typesOf tells integers from other numbers, as a typed client does.
func typesOf(values []any) string {
	seen := map[string]bool{}
	for _, value := range values {
		switch value := value.(type) {
		case nil:
			seen["null"] = true
		case map[string]any:
			seen["object"] = true
		case []any:
			seen["list"] = true
		case json.Number:
			seen["integer"] = true
			if strings.ContainsAny(value.String(), ".eE") {
				seen["number"] = true
			}
		default:
			seen[fmt.Sprintf("%T", value)] = true
		}
	}
	if seen["number"] {
		delete(seen, "integer")
	}
	return strings.Join(slices.Sorted(maps.Keys(seen)), " or ")
}
