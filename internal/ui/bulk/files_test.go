package bulk

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

func TestGuessedEncodingAdvisesNoFlag(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.txt")
	testkit.WriteFile(t, path, "Sch\xf6ne Gr\xfc\xdfe aus M\xfcnchen")
	file := testkit.Must(ReadFile(t.Context(), path, "a.txt", ""))
	_, advice, _ := strings.Cut(strings.Join(file.Warnings, "\n"), "look wrong, ")
	testkit.Equal(t, "the advice", advice, "save it as UTF-8.")
}
