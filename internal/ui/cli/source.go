package cli

import (
	"context"
	"strconv"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/words"
	"github.com/longrein/longrein/internal/upload"
	"github.com/longrein/longrein/internal/wire"
)

const sourceNames = "A SOURCE is its id, its short id, its URL or, for a file, its path or title."

// bySourceName calls fn with a name and, if no source has that, with the title of the file at that path.
func bySourceName[T any](ctx context.Context, name string, fn func(context.Context, string) (T, error)) (T, error) {
	reply, err := fn(ctx, name)
	if api.CodeOf(err) == api.CodeNotFound {
		if byPath, pathErr := fn(ctx, upload.TitleOf(name)); api.CodeOf(pathErr) != api.CodeNotFound {
			return byPath, pathErr
		}
	}
	return reply, err
}

func (a *app) sourceCommand() *cobra.Command {
	return parent("source", "List the sources of evidence, or withdraw one",
		a.sourceListCommand(), a.sourceShowCommand(), a.sourceTextCommand(), a.sourceWithdrawCommand())
}

func (a *app) sourceListCommand() *cobra.Command {
	var req api.PageRequest
	cmd := &cobra.Command{
		Use: "list", Aliases: []string{"ls"}, Short: "List sources, newest first", Args: arguments(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			page, err := a.client.Sources(cmd.Context(), req)
			if err != nil {
				return err
			}
			var rows [][]string
			for _, s := range page.Sources {
				when := a.relative(s.Versions[0].LastRetrievedAt)
				if s.WithdrawnAt != nil {
					when = "withdrawn " + a.relative(*s.WithdrawnAt)
				}
				rows = append(rows, []string{a.stdout.paint(bold, s.ShortID), string(s.Kind), strconv.Itoa(s.TotalVersions), when, a.sourceName(s)})
			}
			a.listing(page, []string{"ID", "KIND", "VERSIONS", "READ", "SOURCE"}, rows, "No sources yet. Add one: longrein ingest URL|FILE")
			a.pointOutOlder("sources", page.NextCursor)
			return nil
		},
	}
	addPageFlags(cmd, &req.Limit, &req.Cursor)
	return cmd
}

func (a *app) sourceName(s api.Source) string {
	switch {
	case s.URL == nil:
		return plain(s.Title)
	case s.Title == "":
		return plain(*s.URL)
	}
	return plain(s.Title) + a.stdout.paint(dim, " · "+plain(*s.URL))
}

func (a *app) sourceShowCommand() *cobra.Command {
	return &cobra.Command{
		Use: "show SOURCE", Short: "Show a source and its versions", Long: "Show a source and its versions. " + sourceNames, Args: arguments("SOURCE"),
		RunE: func(cmd *cobra.Command, args []string) error {
			s, err := bySourceName(cmd.Context(), args[0], a.client.Source)
			if err != nil {
				return err
			}
			a.result(wire.SourceReply{Source: s}, func() {
				var f facts
				f.add("Source", a.sourceName(s))
				f.add("ID", s.ID)
				f.add("Kind", string(s.Kind))
				f.add("Withdrawn", a.instant(s.WithdrawnAt))
				a.stdout.facts(f)
				a.stdout.line("")
				var rows [][]string
				for _, v := range s.Versions {
					rows = append(rows, []string{v.ID, humanize.IBytes(uint64(v.Bytes)), a.relative(v.RetrievedAt), a.relative(v.LastRetrievedAt)})
				}
				a.stdout.table([]string{"VERSION", "SIZE", "FIRST READ", "LAST READ"}, rows)
			})
			return nil
		},
	}
}

func (a *app) sourceTextCommand() *cobra.Command {
	return &cobra.Command{
		Use: "text VERSION", Short: "Print the text of a version that a brief cites", Args: arguments("VERSION"),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			for page := (api.SourceText{}); !page.Done && a.stdout.err == nil; {
				page, err = a.client.VersionText(cmd.Context(), args[0], api.SourceTextRequest{Offset: page.NextOffset, Limit: 1 << 20})
				if err != nil {
					return err
				}
				a.result(page, func() { a.stdout.output(page.Text) })
			}
			return nil
		},
	}
}

func (a *app) sourceWithdrawCommand() *cobra.Command {
	return &cobra.Command{
		Use: "withdraw SOURCE...", Short: "Take a source out of the evidence for good",
		Long: `Take a source out of the evidence for good. No brief quotes it again, and saved briefs that cite
it become unavailable. Its text is deleted, from the output of the tasks that read it too.

` + sourceNames,
		Args: arguments("SOURCE..."),
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.forEach(cmd.Context(), args, func(name string) error {
				reply, err := bySourceName(cmd.Context(), name, a.client.Withdraw)
				if err != nil {
					return err
				}
				a.result(reply, func() {
					what := "withdrawn (" + words.Count(reply.DocumentsEmptied, "document") + " emptied)"
					if reply.Outcome == api.AlreadyWithdrawn {
						what = "was already withdrawn"
					}
					a.stdout.linef("%s %s · %s", a.stdout.paint(bold, reply.Source.ShortID), what, a.sourceName(reply.Source))
				})
				return nil
			})
		},
	}
}
