package testkit

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"strings"
)

// Zip packs files, each given as its name and then its content.
func Zip(files ...string) []byte {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for i := 0; i < len(files); i += 2 {
		Must(io.WriteString(Must(w.Create(files[i])), files[i+1]))
	}
	_ = w.Close() // A buffer takes every write.
	return packed.Bytes()
}

// References is the part of an Office file that lists what another refers to. Each is given
// as its kind, which is also its id, and then its target.
func References(references ...string) string {
	var text strings.Builder
	for i := 0; i < len(references); i += 2 {
		kind := references[i]
		fmt.Fprintf(&text, `<Relationship Id="%s" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/%[1]s" Target="%s"/>`, kind, references[i+1])
	}
	return "<Relationships>" + text.String() + "</Relationships>"
}
