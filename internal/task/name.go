package task

import (
	"regexp"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
)

var (
	idPattern   = regexp.MustCompile(`^[0-9a-f]{8}(-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12})?$`)
	namePattern = regexp.MustCompile(`^[a-z0-9_.-]+$`)
)

const maxNameLength = 64

// Ref names a task by its id, its short id or its name, in lower case.
type Ref string

// ParseRef accepts an id, a short id or a name. It accepts no other prefix of an id,
// because a stop must never hit the wrong task.
func ParseRef(text string) (Ref, error) {
	ref := Ref(strings.ToLower(strings.TrimSpace(text)))
	if !ref.IsID() && !isName(string(ref)) {
		return "", Ref(Line(text, 60)).NotFound()
	}
	return ref, nil
}

// CheckName refuses what cannot be a task's name.
func CheckName(name string) error {
	switch lower := strings.ToLower(name); {
	case Ref(lower).IsID():
		return refuse.Invalid("name", "%q looks like an id; choose another", name)
	case !isName(lower) || len(lower) != len(name):
		return refuse.Invalid("name", `%.70q is not a name; give 1 to %d letters, digits, "-", "_" or "."`, name, maxNameLength)
	}
	return nil
}

// isName leaves out "." and "..", which no URL's path can hold.
func isName(text string) bool {
	return len(text) <= maxNameLength && namePattern.MatchString(text) && text != "." && text != ".."
}

// IsID reports whether the reference is an id or a short id, and not a name.
func (r Ref) IsID() bool { return idPattern.MatchString(string(r)) }

// Short returns the short id within the reference, or its name.
func (r Ref) Short() string {
	if r.IsID() {
		return string(r[:ShortIDLength])
	}
	return string(r)
}

// Names reports whether the reference may stand for a task. A name stands for a live task that has it.
func (r Ref) Names(t *api.Task) bool {
	if r.IsID() {
		return strings.HasPrefix(t.ID, string(r))
	}
	return strings.EqualFold(t.Name, string(r))
}

// NotFound is the error for a reference that names no task of the workspace.
func (r Ref) NotFound() error {
	if r.IsID() {
		return refuse.With(api.CodeNotFound, "id: no task %s. It is mistyped or has been pruned; list the tasks to find it.", r)
	}
	return refuse.With(api.CodeNotFound,
		"id: no task %q. Give a task's name, all 8 digits of its short id, or its whole UUID with the hyphens; list the tasks to find it.", string(r))
}

// Label is how a message names a task.
func (r *Record) Label() string {
	if r.Name == "" {
		return r.ShortID
	}
	return r.ShortID + " (" + r.Name + ")"
}

// Keys returns all that no other live task may have: its name, and its kind's exclusive keys.
func (r *Record) Keys() []string {
	if r.Name == "" {
		return r.ExclusiveKeys
	}
	return append([]string{"name:" + r.WorkspaceID + ":" + strings.ToLower(r.Name)}, r.ExclusiveKeys...)
}
