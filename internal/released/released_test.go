// Package released holds each of longrein's interfaces against what has been released.
//
// An interface is a list of facts in testdata, one to a line. Most are offers, which a
// program may count on. Those that start with "needs" are demands, which it must meet.
// A build may offer more and demand less. The lists change only when a release is
// cut: with -release they take in such changes, and never any other.
package released

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

var release = flag.Bool("release", false, "take compatible changes into the lists in testdata")

// facts holds what is claimed of each subject.
type facts map[string][]string

func (f facts) add(subject, format string, args ...any) {
	if claim := fmt.Sprintf(format, args...); !slices.Contains(f[subject], claim) {
		f[subject] = append(f[subject], claim)
	}
}

func (f facts) String() string {
	var text strings.Builder
	for _, subject := range slices.Sorted(maps.Keys(f)) {
		for _, claim := range slices.Sorted(slices.Values(f[subject])) {
			text.WriteString(subject + ": " + claim + "\n")
		}
	}
	return text.String()
}

func parse(text string) facts {
	f := facts{}
	for line := range strings.Lines(text) {
		subject, claim, _ := strings.Cut(strings.TrimSpace(line), ": ")
		f.add(subject, "%s", claim)
	}
	return f
}

// breaks lists what a program that was written against released would trip over.
func breaks(released, now facts) (found []string) {
	for _, subject := range slices.Sorted(maps.Keys(released)) {
		const listed = "needs a listed value"
		takesAnyValue := slices.Contains(released[subject], listed) && !slices.Contains(now[subject], listed)
		for _, claim := range released[subject] {
			if takesAnyValue && strings.HasPrefix(claim, "may be ") {
				continue
			}
			if claim == "is EmptyBody" && takesEmptyBody(now, subject) {
				continue
			}
			if !isDemand(claim) && !slices.Contains(now[subject], claim) {
				found = append(found, fmt.Sprintf("%s: no longer %q", subject, claim))
			}
		}
		for _, claim := range now[subject] {
			if isDemand(claim) && !slices.ContainsFunc(released[subject], func(old string) bool { return implies(old, claim) }) {
				found = append(found, fmt.Sprintf("%s: now %q", subject, claim))
			}
		}
	}
	return found
}

// takesEmptyBody reports whether a route's body is an object that needs no field.
func takesEmptyBody(now facts, body string) bool {
	return slices.ContainsFunc(now[body], func(claim string) bool {
		schema := now["request "+strings.TrimPrefix(claim, "is ")]
		return slices.Contains(schema, "is object") && !slices.ContainsFunc(schema, isDemand)
	})
}

func isDemand(claim string) bool { return strings.HasPrefix(claim, "needs ") }

// implies reports whether meeting one demand is enough to meet another.
func implies(met, demand string) bool {
	bound := func(claim string) (name string, limit float64) {
		name, number, _ := strings.Cut(claim, " = ")
		limit, _ = strconv.ParseFloat(number, 64)
		if strings.HasPrefix(name, "needs min") {
			limit = -limit
		}
		return name, limit
	}
	metName, metLimit := bound(met)
	name, limit := bound(demand)
	return metName == name && metLimit <= limit
}

func TestInterfacesKeepWhatWasReleased(t *testing.T) {
	for name, describe := range map[string]func(facts){
		"go": goAPI, "http": routes, "tools": tools, "commands": commands, "settings": settings, "migrations": migrations, "dumps": dumps,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path, now := "testdata/"+name+".txt", facts{}
			describe(now)
			switch found := breaks(parse(testkit.ReadFile(path)), now); {
			case len(found) > 0:
				t.Errorf("this would break programs that use a release:\n%s", strings.Join(found, "\n"))
			case *release:
				testkit.WriteFile(t, path, now.String())
			}
		})
	}
}

func TestOnlyABreakIsCalledOne(t *testing.T) {
	const released = `{"type": "object", "required": ["id"], "properties": {"id": {"type": "string"},
		"note": {"type": "string", "maxLength": 10}, "count": {"type": "integer", "minimum": 1}, "mode": {"type": "string", "enum": ["all", "any"]}}}`
	describe := func(text string, as direction) facts {
		f := facts{}
		(&walker{facts: f}).schema("thing", as, decode(text))
		return parse(f.String())
	}
	for _, tt := range []struct {
		name, old, new string
		request, reply bool // whether it breaks each
	}{
		{"a new field", `"id": {`, `"more": {"type": "string", "maxLength": 1}, "id": {`, false, false},
		{"a removed field", `"note"`, `"remark"`, true, true},
		{"a changed type", `"integer"`, `"string"`, true, true},
		{"a new value", `"any"`, `"any", "most"`, false, false},
		{"a removed value", `, "any"`, ``, true, true},
		{"a field that becomes required", `["id"]`, `["id", "note"]`, true, false},
		{"a field that becomes optional", `["id"]`, `[]`, false, true},
		{"a higher maximum", `10`, `11`, false, false},
		{"a lower maximum", `10`, `9`, true, false},
		{"a higher minimum", `"minimum": 1`, `"minimum": 2`, true, false},
		{"a new limit", `"minimum": 1`, `"minimum": 1, "maximum": 5`, true, false},
		{"a new pattern", `"maxLength": 10`, `"maxLength": 10, "pattern": "a"`, true, false},
		{"a choice that becomes free text", `, "enum": ["all", "any"]`, ``, false, true},
		{"free text that becomes a choice", `"maxLength": 10`, `"enum": ["a"]`, true, false},
	} {
		for as, want := range map[direction]bool{request: tt.request, reply: tt.reply} {
			if found := breaks(describe(released, as), describe(strings.Replace(released, tt.old, tt.new, 1), as)); (found != nil) != want {
				t.Errorf("%s, in a %s: found %q", tt.name, as, found)
			}
		}
	}
}
