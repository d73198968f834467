package cli

import (
	"errors"
	"fmt"
	"html"
	"os"
	"os/exec"
	"sync"

	"github.com/longrein/longrein/internal/install/launch"
)

// browser opens sign-in links. Any user of the machine can read a command line, so on macOS and Windows it is
// given a private page that leads to the link. On Linux a sandboxed browser, such as a snap, could not
// read that page, so it gets the link itself, and [refuseOtherUsers] guards that.
type browser struct {
	system string
	// chosen is a program that the user has named to take the link.
	chosen string

	mu    sync.Mutex
	pages []string
}

func (b *browser) open(link string) error {
	argv, err := b.command(link)
	if err != nil {
		return err
	}
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.SysProcAttr = launch.Detached() // so that Ctrl-C here does not close the browser
	if err := cmd.Start(); err != nil {
		return err
	}
	go func() { _ = cmd.Wait() }()
	return nil
}

func (b *browser) command(link string) ([]string, error) {
	if b.chosen != "" {
		return []string{b.chosen, link}, nil
	}
	opener := map[string][]string{"darwin": {"open"}, "windows": {"rundll32", "url.dll,FileProtocolHandler"}}[b.system]
	if opener == nil {
		return []string{"xdg-open", link}, nil
	}
	page, err := b.writePage(link)
	return append(opener, page), err
}

// writePage makes a file that only this user can read. On Windows that is because the temporary folder is the user's own.
func (b *browser) writePage(link string) (path string, err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	file, err := os.CreateTemp("", "longrein-*.html")
	if err != nil {
		return "", err
	}
	b.pages = append(b.pages, file.Name())
	_, err = fmt.Fprintf(file, `<!doctype html><title>longrein</title><meta http-equiv="refresh" content="0;url=%s"><a href="%[1]s">Open the dashboard</a>`, html.EscapeString(link))
	return file.Name(), errors.Join(err, file.Close())
}

// close removes the pages.
func (b *browser) close() {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, page := range b.pages {
		_ = os.Remove(page) // Its link no longer works.
	}
}
