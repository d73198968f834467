//go:build linux

package chaos

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

// One build serves every guard. The function that has a guard's line gets a broken copy of its body, which
// it runs only if the program lies in that guard's folder. A supervisor knows that too, whatever its environment.

const switchSource = `package %s

import (
	"os"
	"path/filepath"
)

var brokenGuard = func() string {
	program, _ := os.Executable()
	return filepath.Base(filepath.Dir(program))
}()
`

// folder names the one in which a program has this guard broken.
func (g guard) folder() string { return strings.ReplaceAll(g.name, " ", "-") }

func (g guard) path() string { return testkit.Must(filepath.Abs("../../internal/" + g.file)) }

// insertion is text to put at an offset of a file.
type insertion struct {
	at   int
	text string
}

// brokenCopy returns the statement that runs the broken copy, and the name of the package.
func (g guard) brokenCopy(t *testing.T) (_ insertion, packageName string) {
	t.Helper()
	source := testkit.ReadIfThere(g.path())
	if n := strings.Count(source, g.line); n != 1 {
		t.Fatalf("internal/%s has %q %d times, want once. If the code has changed or moved, mend its entry in guards", g.file, g.line, n)
	}
	file := testkit.Must(parser.ParseFile(token.NewFileSet(), g.file, source, parser.SkipObjectResolution))
	offset := func(p token.Pos) int { return int(p - file.FileStart) }
	line := strings.Index(source, g.line)
	for _, declaration := range file.Decls {
		fn, ok := declaration.(*ast.FuncDecl)
		if !ok || line < offset(fn.Body.Pos()) || line >= offset(fn.End()) {
			continue
		}
		resultsAndBody := source[offset(fn.Type.Params.End()):offset(fn.End())]
		call := "func()" + strings.Replace(resultsAndBody, g.line, g.broken, 1) + "()"
		if fn.Type.Results == nil {
			call += "; return"
		} else {
			call = "return " + call
		}
		return insertion{offset(fn.Body.Lbrace) + 1, fmt.Sprintf("if brokenGuard == %q { %s };", g.folder(), call)}, file.Name.Name
	}
	t.Fatalf("%q is in no function of internal/%s", g.line, g.file)
	return insertion{}, ""
}

// overlay returns the build flag that gives each of the guards its broken copy.
func overlay(t *testing.T, guards []guard) string {
	t.Helper()
	sources, insertions := map[string]string{}, map[string][]insertion{}
	all := slices.Clone(guards)
	for _, g := range guards {
		if b := g.backstop; b != nil {
			all = append(all, guard{name: g.name, file: b.file, line: b.line, broken: b.broken})
		}
	}
	for _, g := range all {
		added, packageName := g.brokenCopy(t)
		insertions[g.path()] = append(insertions[g.path()], added)
		sources[filepath.Dir(g.path())+"/brokenguard.go"] = fmt.Sprintf(switchSource, packageName)
	}
	for path, own := range insertions {
		source := testkit.ReadFile(path)
		slices.SortFunc(own, func(a, b insertion) int { return b.at - a.at })
		for _, added := range own {
			source = source[:added.at] + added.text + source[added.at:]
		}
		sources[path] = source
	}
	dir, replace := t.TempDir(), map[string]string{}
	for path, source := range sources {
		replace[path] = fmt.Sprintf("%s/%d.go", dir, len(replace))
		testkit.WriteFile(t, replace[path], source)
	}
	testkit.WriteFile(t, dir+"/overlay.json", asJSON(map[string]any{"Replace": replace}))
	return "-overlay=" + dir + "/overlay.json"
}
