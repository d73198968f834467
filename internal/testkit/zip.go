package testkit

import (
	"archive/zip"
	"bytes"
	"io"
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
	text := "<Relationships>"
	for i := 0; i < len(references); i += 2 {
		kind := references[i]
		text += `<Relationship Id="` + kind + `" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/` + kind + `" Target="` + references[i+1] + `"/>`
	}
	return text + "</Relationships>"
}
