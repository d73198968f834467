package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

const preface = `longrein is built from the works below, each under its own terms. The list covers the
builds for every system. SQLite is part of modernc.org/sqlite. Go's standard library brings
the IANA Time Zone Database, which is in the public domain.

No Go module here has been changed. Its source, such as that of River, which is under the
Mozilla Public License, is had with "go mod download MODULE@VERSION".

Portions of this software are copyright The FreeType Project (www.freetype.org). All rights
reserved. This software is based in part on the work of the Independent JPEG Group.
`

const pdfiumTitle = "PDFium and the libraries in it, embedded as WebAssembly by github.com/klippa-app/go-pdfium"

// embedded has the data sets in longrein's own packages, by title.
var embedded = map[string]*work{
	"SCOWL, a list of English words": {dir: "internal/kind/ingest/extract/pdf/hyphen", texts: []string{"COPYRIGHT"}},
	"WCXB, a benchmark of web pages": {dir: "internal/kind/ingest/extract/webpage", texts: []string{"NOTICE"}},
}

var (
	licenseFile = regexp.MustCompile(`(?i)licen[cs]e|^(copying|copyright|notice|patents)`)
	// carrier matches the directories of a package that was installed only for its texts.
	carrier = regexp.MustCompile(`^.*/BUILD_LICENSES/(.*/)?|^.*/site-packages/`)
)

// work is something that longrein is built from.
type work struct {
	dir   string
	texts []string // the paths of its licences and notices, under dir
}

func writeLicenses(path, pdfiumDir string) error {
	works, err := linkedWorks()
	if err != nil {
		return err
	}
	works[pdfiumTitle], err = pdfium(pdfiumDir)
	if err != nil {
		return err
	}
	maps.Copy(works, embedded)
	out := bytes.NewBufferString(preface)
	for _, title := range slices.Sorted(maps.Keys(works)) {
		w := works[title]
		if len(w.texts) == 0 {
			return fmt.Errorf("%s has no licence in %s", title, w.dir)
		}
		fmt.Fprintf(out, "\n%[1]s\n%[2]s\n%[1]s\n", strings.Repeat("=", 80), title)
		slices.Sort(w.texts)
		for _, name := range slices.Compact(w.texts) {
			text, err := os.ReadFile(filepath.Join(w.dir, name))
			if err != nil {
				return err
			}
			fmt.Fprintf(out, "\n--- %s ---\n\n%s\n", carrier.ReplaceAllString(filepath.ToSlash(name), ""), bytes.TrimRight(text, "\r\n"))
		}
	}
	return os.WriteFile(path, out.Bytes(), 0o600)
}

// linkedWorks returns Go and each module that is linked in, on any system, by title.
func linkedWorks() (map[string]*work, error) {
	const format = `{{.Dir}}{{"\t"}}{{if .Standard}}{{context.GOROOT}}{{"\t"}}Go{{else if not .Module.Main}}{{.Module.Dir}}{{"\t"}}{{.Module.Path}}@{{.Module.Version}}{{end}}`
	works := map[string]*work{}
	for _, system := range []string{"linux", "darwin", "windows"} {
		list := exec.Command("go", "list", "-deps", "-f", format, "./cmd/longrein")
		list.Env = append(os.Environ(), "GOOS="+system, "CGO_ENABLED=0")
		list.Stderr = os.Stderr
		packages, err := list.Output()
		if err != nil {
			return nil, fmt.Errorf("list the packages for %s: %w", system, err)
		}
		for line := range strings.Lines(string(packages)) {
			fields := strings.Split(strings.TrimSpace(line), "\t")
			if len(fields) < 3 {
				continue // longrein's own
			}
			title := fields[2]
			if title == "Go" {
				title = "Go's runtime and standard library, " + runtime.Version()
			}
			if works[title] == nil {
				works[title] = &work{dir: fields[1]}
			}
			if err := works[title].add(strings.TrimPrefix(fields[0], fields[1])); err != nil {
				return nil, err
			}
		}
	}
	return works, nil
}

// add takes the texts in a package's directory and in each one above it, since a
// module may hold borrowed code under other terms.
func (w *work) add(pkg string) error {
	for dir := filepath.Join(".", pkg); ; dir = filepath.Dir(dir) {
		entries, err := os.ReadDir(filepath.Join(w.dir, dir))
		if err != nil {
			return err
		}
		for _, entry := range entries {
			if name := entry.Name(); !entry.IsDir() && licenseFile.MatchString(name) && filepath.Ext(name) != ".go" {
				w.texts = append(w.texts, filepath.Join(dir, name))
			}
		}
		if dir == "." {
			return nil
		}
	}
}

// pdfium finds PDFium's texts among the packages that the Makefile installs in dir. The
// folders left out are for builds with V8, for Android, or with GCC's runtime.
func pdfium(dir string) (*work, error) {
	w := &work{dir: dir}
	for _, pattern := range []string{
		"pypdfium2-*/licenses/BUILD_LICENSES/*.*",
		"pypdfium2-*/licenses/BUILD_LICENSES/*/musl.txt",
		"pypdfium2-*/licenses/BUILD_LICENSES/*/llvm-libc.txt",
		"brotli-*/licenses/LICENSE",
	} {
		found, _ := fs.Glob(os.DirFS(dir), "lib/*/site-packages/"+pattern) // Only a malformed pattern fails.
		if len(found) == 0 {
			return nil, fmt.Errorf("no %s in %s", pattern, dir)
		}
		w.texts = append(w.texts, found...)
	}
	return w, nil
}
