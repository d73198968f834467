package cli

import (
	"strings"

	"github.com/spf13/cobra"
)

func addBriefFlags(cmd *cobra.Command, first *string, more *[]string, collection *string) {
	cmd.Flags().Var(briefsFlag{first, more}, "brief-id", "put this saved `BRIEF` before the prompt, marked as data; repeat it for several")
	cmd.Flags().Var(nameFlag{collection}, "from", "put a brief of the collection with this `NAME` before the prompt, compiled when the task starts")
}

// briefsFlag is a [pflag.SliceValue] that gives its first value as brief_id, and the others as brief_ids.
type briefsFlag struct {
	first *string
	more  *[]string
}

func (briefsFlag) Type() string   { return "string" }
func (briefsFlag) String() string { return "" }

func (f briefsFlag) Set(id string) error { return f.Append(id) }

func (f briefsFlag) GetSlice() []string {
	if *f.first == "" {
		return nil
	}
	return append([]string{*f.first}, *f.more...)
}

func (f briefsFlag) Replace(ids []string) error {
	*f.first, *f.more = "", nil
	if len(ids) > 0 {
		*f.first, *f.more = ids[0], ids[1:]
	}
	return nil
}

func (f briefsFlag) Append(id string) error {
	switch {
	case strings.TrimSpace(id) == "":
		return errEmpty
	case *f.first == "":
		*f.first = id
	default:
		*f.more = append(*f.more, id)
	}
	return nil
}
