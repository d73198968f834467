package sandbox

import (
	"context"

	"github.com/longrein/longrein/internal/proc"
)

var errNoSandbox = &UnavailableError{Cause: "longrein has no sandbox on Windows", Fix: doWithout}

// Enter has nothing to do here.
func Enter() {}

// Check always fails here.
func (Policy) Check(context.Context, map[string]string) error { return errNoSandbox }

// Confine always fails here.
func Confine(context.Context, Policy, proc.Spec) (confined proc.Spec, release func(), err error) {
	return proc.Spec{}, nil, errNoSandbox
}

// CleanUp has nothing to do here.
func CleanUp(string) {}

func temporaryDirs() []string { return nil }

func serviceDirs() []string { return nil }
