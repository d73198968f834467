package mcpserver

import (
	"fmt"
	"slices"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
)

func TestARefusalKeepsThePlaceOfItsRow(t *testing.T) {
	got := new(Server).refusal(fmt.Errorf("rows.csv: line 7: %w", refuse.Invalid("input.prompt", "is too long")))
	if got.Code != api.CodeInvalid || got.Message != "rows.csv: line 7: prompt: is too long" {
		t.Errorf("got %+v", got)
	}
}

func TestToolsetsMayBeRepeatedAndLooselyWritten(t *testing.T) {
	if got := toolsetNames([]string{"Tasks, codex,", "codex"}); !slices.Equal(got, []string{"codex", "tasks"}) {
		t.Errorf("got %q", got)
	}
}
