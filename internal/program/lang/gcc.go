package lang

import (
	"context"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// Object is what is left of the first of two steps, for a second link.
const Object = "simpan_program.o"

// IsGCC reports whether the recipe is C or C++, built by GCC with flags that can be added to.
func (r *Recipe) IsGCC() bool {
	return (r.ID == "c" || r.ID == "cpp") && len(r.Build) > 0 && r.Build[0] == "{compiler}" && r.Build.uses("sources") &&
		strings.Contains(r.compiler.identity, "Free Software Foundation")
}

// KeepsObject reports whether Steps leaves an Object. The user's own command is run whole.
func (r *Recipe) KeepsObject() bool {
	return runtime.GOOS == "linux" && r.IsGCC() && !r.usersBuild && len(r.Sources) == 1 && r.MayRunWarm()
}

// Steps are the commands of a build, with flags added.
func (r *Recipe) Steps(ctx context.Context, flags []string) ([][]string, error) {
	if !r.KeepsObject() {
		argv, err := r.BuildArgv(ctx, flags)
		if argv == nil {
			return nil, err
		}
		return [][]string{argv}, err
	}
	return [][]string{r.gcc(r.Sources, Object, append(slices.Clip(flags), "-c")), r.gcc([]string{Object}, Executable, flags)}, nil
}

// StaticArgv links the Object of the build in dir into a program that needs no library to be loaded.
func (r *Recipe) StaticArgv(dir string) []string {
	return r.gcc([]string{filepath.Join(dir, Object)}, Executable, []string{"-static", "-s"})
}

// HeaderArgv precompiles a header with the build's flags, but for its folders and
// macros. GCC passes over the result where one of those macros would change it.
func (r *Recipe) HeaderArgv(header string, flags []string) []string {
	bare := Recipe{Row: r.Row, compiler: r.compiler}
	return bare.gcc([]string{"-x", "c++-header", header}, header+".gch", append(slices.Clip(flags), "-c"))
}

func (r *Recipe) gcc(sources []string, product string, flags []string) []string {
	values := r.values(".", r.Main)
	values["sources"], values["program"] = sources, []string{product}
	return append(r.Build.expand(values), flags...)
}

// IsWholeHeader reports whether the first bytes of a precompiled header are those that GCC writes last.
func IsWholeHeader(head []byte) bool { return strings.HasPrefix(string(head), "gpch") }

// BlamesHeader reports whether a failure may be that of a precompiled header, and not of the source.
func BlamesHeader(output string) bool {
	return containsAny(output, ".gch", "PCH", "precompiled header", "internal compiler error")
}

// NeedsLoader reports whether a function of the C or C++ library works differently in a static program.
func NeedsLoader(function string) bool {
	return pattern(`^(pthread_create|thrd_create|dl[a-z]+|iconv_open|(set|new)locale|get(pw|gr|host|addr)\w+|_ZNSt6(thread|localeC.EPKc).*)$`).MatchString(function)
}
