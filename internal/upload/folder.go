package upload

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"github.com/longrein/longrein/internal/git"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/redact"
	"github.com/longrein/longrein/internal/wire"
)

// headBytes is how much of a file says whether it is binary, as it does for git.
const headBytes = 8000

// titleCharacters is how much of its title a source keeps.
const titleCharacters = 500

// listing is a folder that is being listed. Every file is opened through root, which no link leads out of.
type listing struct {
	Source

	dir  string
	root *os.Root
	env  map[string]string
	// titles has those of the parts, as they will be stored.
	titles map[string]bool
}

func listFolder(ctx context.Context, dir, title string, env map[string]string) (Source, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return Source{}, err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return Source{}, err
	}
	defer root.Close()
	l := &listing{Source: Source{title: title, folder: TitleOf(dir), passedOver: map[string]int{}}, dir: dir, root: root, env: env, titles: map[string]bool{}}
	if err := l.addRepository(ctx, "."); err != nil {
		return Source{}, err
	}
	switch {
	case len(l.parts) > 0:
		return l.Source, nil
	case len(l.passedOver) > 0:
		return Source{}, refuse.Invalid(dir, "has no file to read, and only %s. Name a file to read it anyway", Describe(l.passedOver))
	}
	return Source{}, refuse.Invalid(dir, "is an empty folder, so there is nothing to read")
}

// addRepository adds a directory that has its own rules on what is ignored: the folder, or a repository within it.
func (l *listing) addRepository(ctx context.Context, dir string) error {
	known, err := git.List(ctx, filepath.Join(l.dir, dir), l.env)
	if errors.Is(err, git.ErrNoGit) {
		return l.add(ctx, dir, nil, "")
	}
	if err != nil {
		return refuse.Invalid(filepath.Join(l.dir, dir), "cannot be listed: %v", err)
	}
	listed := map[string]bool{}
	key := func(name string) string { return norm.NFC.String(path.Join(dir, name)) } // On macOS, git and the disk differ in how they write an accent.
	for _, name := range known.Ignored {
		listed[key(name)] = false
	}
	for _, name := range known.Paths {
		listed[key(name)] = true
	}
	return l.add(ctx, dir, listed, "")
}

// add adds what a directory holds. listed is true for what git lists and false for what it ignores, or nil without git.
// why is set if all of it is passed over.
func (l *listing) add(ctx context.Context, dir string, listed map[string]bool, why string) error {
	entries, err := l.readDir(dir)
	if err != nil && why == "" {
		l.noteUnreadable(dir, err)
	}
	for _, entry := range entries {
		name, why := path.Join(dir, entry.Name()), why
		isListed, isKnown := listed[norm.NFC.String(name)]
		if why == "" && strings.HasPrefix(entry.Name(), ".") {
			why = hidden
		}
		if why == "" && isKnown && !isListed { // Such a folder is no gap, even if it cannot be read.
			why = ignored
		}
		var err error
		switch {
		case entry.Name() == ".git":
		case entry.Name() == ".gitignore" && listed == nil:
			err = refuse.Invalid(l.dir, "has a .gitignore, and only git can say what that ignores. Install git, or name the files")
		case entry.IsDir() && isListed && why == "":
			err = l.addRepository(ctx, name)
		case entry.IsDir():
			err = l.add(ctx, name, listed, why)
		case why != "":
			l.passedOver[why]++
		case listed != nil && !isListed:
			l.passedOver[ignored]++
		case !entry.Type().IsRegular():
			l.passedOver[link]++
		default:
			l.addFile(name)
		}
		if err := errors.Join(err, ctx.Err()); err != nil {
			return err
		}
	}
	return nil
}

// readDir takes a name that is not UTF-8 too, which [os.Root.FS] would not.
func (l *listing) readDir(name string) ([]fs.DirEntry, error) {
	dir, err := l.root.Open(name)
	if err != nil {
		return nil, err
	}
	defer dir.Close()
	entries, err := dir.ReadDir(0)
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return entries, err
}

func (l *listing) addFile(name string) {
	title := path.Join(l.title, asText(name))
	stored := norm.NFC.String(task.Line(title, titleCharacters))
	head, size, err := l.readHead(name)
	switch dir := l.dir; {
	case err != nil:
		l.noteUnreadable(name, err)
	case size <= headBytes && isBlank(head):
		l.passedOver[empty]++
	case isBinary(name, head):
		l.passedOver[binary]++
	case size > wire.MaxSourceBytes:
		l.noteUnreadable(name, errors.New("it is over the limit of 25 MiB"))
	case l.titles[stored]:
		l.noteUnreadable(name, errors.New("its name is so like another file's that it would replace that. Rename one of them"))
	default:
		l.titles[stored] = true
		l.parts = append(l.parts, Source{
			name: filepath.Join(dir, name), title: title, open: func() (io.ReadCloser, error) { return os.OpenInRoot(dir, name) },
		})
	}
}

func (l *listing) readHead(name string) (head []byte, size int64, err error) {
	file, err := l.root.Open(name)
	if err != nil {
		return nil, 0, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, 0, err
	}
	head, err = io.ReadAll(io.LimitReader(file, headBytes))
	return head, info.Size(), err
}

func (l *listing) noteUnreadable(name string, err error) {
	l.passedOver[unreadable]++
	if len(l.unreadable) < MaxUnreadable {
		l.unreadable = append(l.unreadable, fmt.Sprintf("%s was not read: %v.", name, redact.Path(err)))
	}
}

// isBlank allows for the byte order mark with which Windows saves even an empty file.
func isBlank(content []byte) bool {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), content)
	return err == nil && len(bytes.TrimSpace(text)) == 0
}

// isBinary is git's rule, but for the documents that longrein reads, and the pictures and rich text that it does not.
func isBinary(name string, head []byte) bool {
	switch strings.ToLower(path.Ext(name)) {
	case ".pdf", ".docx", ".docm", ".dotx", ".pptx", ".pptm", ".ppsx", ".xlsx", ".xlsm", ".xltx", ".epub":
		return strings.HasPrefix(path.Base(name), "~$") // Office's lock on a file that is open
	case ".svg", ".rtf":
		return true
	}
	isUTF16 := bytes.HasPrefix(head, []byte("\xff\xfe")) || bytes.HasPrefix(head, []byte("\xfe\xff"))
	return bytes.IndexByte(head, 0) >= 0 && !isUTF16 && !bytes.HasPrefix(head, []byte("%PDF-"))
}
