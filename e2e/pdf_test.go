//go:build linux && !race

// Under the race detector, compiling the PDF engine would take most of a minute.

package e2e

import (
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

func TestPDFs(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	for name, file := range map[string][]byte{
		"guide.pdf": testkit.TextPDF("The harbour dries.", "", "Visitors moor at the quay."), "scan.pdf": testkit.ScannedPDF(2),
		"locked.pdf": testkit.EncryptedPDF("Secret"), "cut.pdf": testkit.TextPDF("Cut")[:60], "notes.txt": []byte("Text"),
	} {
		testkit.WriteFile(t, u.file(name), string(file))
	}
	u.run("ingest", "--wait", "notes.txt")
	u.equal("the engine was compiled before any PDF", testkit.Exists(u.lrHome+"/longrein.cache"), false)
	u.contains(u.exits(0, "ingest", "--wait", "guide.pdf").stderr, "1 of 3, starting with page 2")
	u.contains(u.run("brief", "--question", "quay", u.run("list", "-q", "-n", "1")), "/guide.pdf`, page 3")
	for name, want := range map[string]string{"scan.pdf": "it is a scan", "locked.pdf": "(pdf_encrypted)", "cut.pdf": "(pdf_broken)"} {
		u.contains(u.exits(3, "ingest", "--wait", name).stderr, want)
		u.lacks(u.run("source", "list"), name)
	}
}
