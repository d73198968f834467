//go:build !linux

package launch

import (
	"context"
	"errors"
	"io"

	"github.com/longrein/longrein/internal/install/home"
)

// spawnManaged starts nothing: only systemd can run a service with its caller's environment.
func spawnManaged(context.Context, home.Dir, []string) (said string) { return "" }

// TakeOver is a step that only Linux has.
func TakeOver(io.Reader) error { return errors.ErrUnsupported }
