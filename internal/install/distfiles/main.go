// Distfiles writes what a package holds beside the program: man pages, shell
// completions and third-party licences. It is a program of its own so that
// longrein carries none of the code that makes them. "make dist-files" runs it.
//
//	distfiles OUT PDFIUM_LICENSES
package main

import (
	"errors"
	"log"
	"os"
	"path/filepath"

	"github.com/longrein/longrein/internal/ui/cli"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: distfiles OUT PDFIUM_LICENSES")
	}
	out := os.Args[1]
	if err := errors.Join(
		writeManPages(filepath.Join(out, "man", "man1")),
		writeCompletions(filepath.Join(out, "completions")),
		writeLicenses(filepath.Join(out, "THIRD_PARTY_LICENSES"), os.Args[2]),
	); err != nil {
		log.Fatal(err)
	}
}

func writeCompletions(dir string) error {
	root := cli.Commands()
	return errors.Join(
		os.MkdirAll(dir, 0o750),
		root.GenBashCompletionFileV2(filepath.Join(dir, "longrein.bash"), true),
		root.GenZshCompletionFile(filepath.Join(dir, "_longrein")),
		root.GenFishCompletionFile(filepath.Join(dir, "longrein.fish"), true),
		root.GenPowerShellCompletionFileWithDesc(filepath.Join(dir, "longrein.ps1")),
	)
}
