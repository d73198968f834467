// Package home knows the directory that holds one daemon's files.
package home

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"github.com/longrein/longrein/internal/files/envdir"
)

// Env names the home directory.
const Env = "LONGREIN_HOME"

// Default is the home where the environment names none.
const Default = "~/.longrein"

// Dir is the absolute path of a home.
type Dir string

// Find returns the home that the environment names, or ~/.longrein.
func Find() (Dir, error) {
	path := os.Getenv(Env)
	if path == "" {
		path = Default
	}
	path, err := Expand(path)
	if err != nil {
		return "", fmt.Errorf("find longrein's home: %w. Set %s to a directory", err, Env)
	}
	return Dir(path), nil
}

// Expand makes a path absolute, reading a leading "~" as the user's home. Paths
// in settings files have not been through a shell.
func Expand(path string) (string, error) {
	if path == "~" || strings.HasPrefix(filepath.ToSlash(path), "~/") {
		user, err := os.UserHomeDir()
		if err != nil {
			return "", err
		}
		path = filepath.Join(user, path[1:])
	}
	return filepath.Abs(path)
}

func (d Dir) file(name string) string { return filepath.Join(string(d), name) }

// Config is the settings file.
func (d Dir) Config() string { return d.file("config.toml") }

// Models is the user's own prices and energy figures.
func (d Dir) Models() string { return d.file("models.toml") }

// Projects holds the defaults for each repository.
func (d Dir) Projects() string { return d.file("longrein.projects.json") }

// Database is the SQLite file.
func (d Dir) Database() string { return d.file("longrein.db") }

// Socket is where the daemon serves HTTP.
func (d Dir) Socket() string { return d.file("longrein.sock") }

// Log is the daemon's log.
func (d Dir) Log() string { return d.file("longrein.log") }

// CrashLog gets what the Go runtime prints if a detached daemon crashes.
func (d Dir) CrashLog() string { return d.file("longrein.crash") }

// NodeID holds the name of this home among the nodes of a shared database.
func (d Dir) NodeID() string { return d.file("longrein.node") }

// Sessions holds the conversation that each running host has changed to.
func (d Dir) Sessions() string { return d.file("longrein.sessions") }

// PublicKeys lists the keys that this home's daemon has signed receipts with.
func (d Dir) PublicKeys() string { return d.file("longrein.pub") }

// Cache holds what can be made again: the compiled PDF engine.
func (d Dir) Cache() string { return d.file("longrein.cache") }

// Written has a mark for each file of results, by which one that nobody has changed is known.
func (d Dir) Written() string { return d.file("longrein.written") }

// Envs holds the environments of tasks.
func (d Dir) Envs() string { return d.file("env") }

// EnvsOf holds the environments of something else, such as routines.
func (d Dir) EnvsOf(what string) envdir.Dir { return envdir.Dir(filepath.Join(d.Envs(), what)) }

// DaemonLock is held by the daemon for as long as it lives.
func (d Dir) DaemonLock() string { return d.file("longrein.lock") }

// SpawnLock is held by the client that is starting, stopping or restarting a daemon.
func (d Dir) SpawnLock() string { return d.file("longrein.spawn.lock") }

// ClaimLock is shared by clients whose request a new daemon must serve before it
// claims any task.
func (d Dir) ClaimLock() string { return d.file("longrein.claim.lock") }

// ConfigLock is held while the settings file, or that of the projects, is edited.
func (d Dir) ConfigLock() string { return d.file("longrein.config.lock") }

// Ensure creates the home, private to the user. It also makes an existing
// directory private, unless that holds other files and so has other uses.
func (d Dir) Ensure() error {
	if err := os.MkdirAll(string(d), 0o700); err != nil {
		return fmt.Errorf("create longrein's home: %w. Set %s to a directory that you can write", err, Env)
	}
	entries, err := os.ReadDir(string(d))
	if err != nil {
		return fmt.Errorf("read longrein's home: %w", err)
	}
	if slices.ContainsFunc(entries, func(e os.DirEntry) bool {
		return !strings.HasPrefix(e.Name(), "longrein.") && !slices.Contains([]string{d.Config(), d.Models(), d.Envs()}, d.file(e.Name()))
	}) {
		return nil
	}
	// A volume that another user mounted may refuse; each file is private anyway.
	_ = os.Chmod(string(d), 0o700) //nolint:gosec // It is a directory.
	return nil
}

// Dial connects to the home's daemon.
func (d Dir) Dial(ctx context.Context) (conn net.Conn, err error) {
	err = d.withAddress(func(address string) error {
		conn, err = new(net.Dialer).DialContext(ctx, "unix", address)
		return err
	})
	return conn, err
}

// Vacant reports whether an error of [Dir.Dial] means that no daemon is there,
// rather than that one could not be reached.
func Vacant(err error) bool {
	// Windows has its own numbers for "connection refused" and "no such directory".
	const wsaRefused, wsaNetDown = syscall.Errno(10061), syscall.Errno(10050)
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ECONNREFUSED) || errors.Is(err, syscall.ENOTSOCK) ||
		errors.Is(err, wsaRefused) || errors.Is(err, wsaNetDown)
}

// Listen takes over the home's socket. The caller must hold [Dir.DaemonLock],
// which makes any socket that is there a stale one.
func (d Dir) Listen() (listener *net.UnixListener, err error) {
	_ = os.Remove(d.Socket()) // If it stays, listening fails.
	err = d.withAddress(func(address string) error {
		listener, err = net.ListenUnix("unix", &net.UnixAddr{Name: address, Net: "unix"})
		return err
	})
	if err != nil {
		return nil, err
	}
	// By the time that the listener is closed, the path may be another daemon's.
	listener.SetUnlinkOnClose(false)
	if err := os.Chmod(d.Socket(), 0o600); err != nil {
		_ = listener.Close()
		return nil, err
	}
	return listener, nil
}

// maxAddress is the longest socket path that every system takes.
const maxAddress = 103

// withAddress gives fn an address for the socket. On Linux, a home that is too
// deep for one is reached through a descriptor.
func (d Dir) withAddress(fn func(address string) error) error {
	if len(d.Socket()) <= maxAddress {
		return fn(d.Socket())
	}
	if runtime.GOOS != "linux" {
		return fmt.Errorf("the path %s is too long for a socket; set %s to a shorter one", d.Socket(), Env)
	}
	dir, err := os.Open(string(d))
	if err != nil {
		return err
	}
	defer dir.Close()
	return fn(fmt.Sprintf("/proc/self/fd/%d/%s", dir.Fd(), filepath.Base(d.Socket())))
}
