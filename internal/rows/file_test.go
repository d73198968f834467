package rows

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

func TestResultsAreReplacedOnlyByTheirOwnJob(t *testing.T) {
	path, marks := filepath.Join(t.TempDir(), "out.csv"), filepath.Join(t.TempDir(), "marks")
	fileFor := func(change func(*api.RowsInput)) File {
		in := api.RowsInput{Count: 40, Prompt: api.PromptInput{Prompt: "{{text}}", Schema: []byte(`{"type": "string"}`)}}
		change(&in)
		return File{Path: path, Marks: marks, Job: JobOf(&in)}
	}
	first := fileFor(func(*api.RowsInput) {})
	draft := first.Draft("test")
	testkit.Equal(t, "writing", first.WriteDraft(draft, func(w io.Writer) error {
		_, err := io.WriteString(w, "results")
		return err
	}), nil)
	testkit.Equal(t, "renaming", os.Rename(draft, path), nil)

	for name, test := range map[string]struct {
		change func(*api.RowsInput)
		want   string
	}{
		"a repeat":       {func(in *api.RowsInput) { in.Prompt.Schema = []byte(`{"type":"string"}`) }, "<nil>"},
		"more rows":      {func(in *api.RowsInput) { in.Count++ }, "<nil>"},
		"another model":  {func(in *api.RowsInput) { in.Prompt.Model = "other" }, "<nil>"},
		"a sample":       {func(in *api.RowsInput) { in.Count = 2 }, "results of 40 rows"},
		"another prompt": {func(in *api.RowsInput) { in.Prompt.Prompt += "?" }, "another prompt"},
		"another system": {func(in *api.RowsInput) { in.Prompt.System = "Be brief" }, "another prompt"},
		"no schema":      {func(in *api.RowsInput) { in.Prompt.Schema = nil }, "another prompt"},
	} {
		if err := fileFor(test.change).Check(); !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("%s: %v, want %q", name, err, test.want)
		}
	}
}
