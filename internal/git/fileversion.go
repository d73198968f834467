package git

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// maxSnapshotFile is the largest file whose content a snapshot copies.
const maxSnapshotFile = 8 << 20

// stamp is what the file system says of a file without reading it. The zero
// stamp is that of a path with no file.
type stamp struct {
	Mode              string // as git writes it
	Size              int64
	Modified, Changed int64 // in Unix nanoseconds; on Unix, no program can set the second back
}

const (
	modeFile    = "100644"
	modeProgram = "100755"
	modeLink    = "120000"
)

func (s stamp) large() bool { return s.Size > maxSnapshotFile }

// note stands in for a file whose content a diff does not show.
func (s stamp) note(path string) fileVersion {
	return fileVersion{path: path, mode: modeFile, content: func() ([]byte, error) {
		return fmt.Appendf(nil, "[a large or filtered file: %d bytes, modified at %d]\n", s.Size, s.Modified), nil
	}}
}

// fileVersion is what a path holds in a snapshot.
type fileVersion struct {
	path, mode string
	content    func() ([]byte, error)
}

// version is the file's content, or a note if it is large or has a filter.
func (s stamp) version(path string, filtered bool, content func() ([]byte, error)) fileVersion {
	if s.large() || filtered && s.Mode != modeLink {
		return s.note(path)
	}
	return fileVersion{path: path, mode: s.Mode, content: content}
}

// versionNow is a file as the work tree has it.
func (r *Repo) versionNow(path string, file stamp, filtered bool) fileVersion {
	return file.version(path, filtered, func() ([]byte, error) {
		if _, content, err := readFile(filepath.Join(r.Top, path)); err == nil {
			return content, nil
		}
		return []byte("[a file that cannot be read]\n"), nil
	})
}

// versionsNow is versionNow for each of the paths that holds a file.
func (r *Repo) versionsNow(ctx context.Context, paths []string) (versions []fileVersion, err error) {
	filtered, err := r.filtered(ctx, paths)
	for _, path := range paths {
		if file := stampOf(filepath.Join(r.Top, path)); file.Mode != "" {
			versions = append(versions, r.versionNow(path, file, filtered[path]))
		}
	}
	return versions, err
}

// stageVersions puts versions into a scratch index byte for byte, with two runs
// of git however many there are.
func (r *Repo) stageVersions(ctx context.Context, versions []fileVersion) error {
	if len(versions) == 0 {
		return nil
	}
	// Given a pipe that a crash cuts short, fast-import writes a report into the repository.
	input, err := os.Create(r.env["GIT_INDEX_FILE"] + ".blobs")
	if err != nil {
		return err
	}
	defer os.Remove(input.Name())
	defer input.Close()
	if err := writeBlobs(ctx, input, versions); err != nil {
		return err
	}
	if _, err := input.Seek(0, io.SeekStart); err != nil {
		return err
	}
	var out strings.Builder
	if err := r.stream(ctx, input, &out, "fast-import", "--quiet", "--depth=0"); err != nil {
		return err
	}
	var entries strings.Builder
	for i, id := range strings.Fields(out.String()) {
		fmt.Fprintf(&entries, "%s %s\t%s\x00", versions[i].mode, id, versions[i].path)
	}
	return r.updateIndex(ctx, entries.String(), "--add", "--replace", "--index-info")
}

// writeBlobs writes the commands on which fast-import stores each version and prints its id.
func writeBlobs(ctx context.Context, to io.Writer, versions []fileVersion) error {
	buffered := bufio.NewWriter(to)
	for i, version := range versions {
		content, err := version.content()
		if err := errors.Join(err, context.Cause(ctx)); err != nil {
			return err
		}
		fmt.Fprintf(buffered, "blob\nmark :%d\ndata %d\n%s\nget-mark :%[1]d\n", i+1, len(content), content)
	}
	return buffered.Flush()
}
