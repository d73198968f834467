package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/cpuguy83/go-md2man/v2/md2man"

	"github.com/longrein/longrein/internal/ui/cli"
	"github.com/longrein/longrein/internal/ui/manual"
)

func writeManPages(dir string) error {
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return err
	}
	for _, cmd := range manual.Flatten(cli.Commands()) {
		var page bytes.Buffer
		zipped := gzip.NewWriter(&page)
		_, err := zipped.Write(md2man.Render([]byte(manual.Man(cmd, time.Now().UTC()))))
		if err := errors.Join(err, zipped.Close(), os.WriteFile(filepath.Join(dir, manual.ManName(cmd)+".1.gz"), page.Bytes(), 0o600)); err != nil {
			return err
		}
	}
	return nil
}
