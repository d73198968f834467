package cli

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/text/words"
	"github.com/longrein/longrein/internal/wire"
)

func (a *app) ingestCommand() *cobra.Command {
	var flags startFlags
	var topics []string
	var direction, encoding string
	cmd := &cobra.Command{
		Use:   "ingest [flags] URL|FILE...",
		Short: "Gather evidence from a page, a PDF, a file or a Spotify track",
		Long: `Gather evidence from a source in the background, for "longrein brief" to quote.

A FILE is a PDF, a Word, PowerPoint, Excel or EPUB file, a saved web page, a feed, JSON, a notebook
or text, of at most 25 MiB; "-" is standard input.
It is cited by its path, or by --title. The source's text becomes the task's output.`,
		Example: `  longrein ingest --wait https://go.dev/doc/effective_go
  longrein brief --question 'When is a stop confirmed?' $(longrein ingest -q docs/stopping.md)`,
		Args: arguments("URL or FILE..."),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 1 && flags.title+flags.name+flags.key != "" {
				return usagef("--title, --name and --idempotency-key name one source, and there are %d", len(args))
			}
			var worst error
			for i, arg := range args {
				in, err := a.readSource(arg, flags.title)
				if err == nil {
					for _, topic := range topics {
						in.Topics = append(in.Topics, api.Topic(topic))
					}
					in.Direction, in.Encoding = direction, encoding
					err = a.start(cmd.Context(), &flags, api.KindContext, in)
				}
				if errors.Is(err, exitIncomplete) {
					worst = err
				} else if err != nil {
					if left := len(args) - i - 1; left > 0 {
						a.warn(fmt.Sprintf("stopped at %.200q, with %s after it not sent", arg, words.Count(left, "source")))
					}
					return err
				}
			}
			return worst
		},
	}
	a.addStartFlags(cmd, &flags)
	cmd.Flags().StringSliceVar(&topics, "topics", nil, "what is wanted; one that nothing supplies makes the request partial")
	cmd.Flags().StringVar(&direction, "direction", "", "a note to store with the request")
	cmd.Flags().StringVar(&encoding, "encoding", "", "that of a text too short for it to be detected, such as windows-1251")
	offer(cmd, "topics", wire.RequestTopics()...)
	return cmd
}

// readSource reads a file here, since the daemon never does.
func (a *app) readSource(arg, title string) (in api.ContextInput, err error) {
	if regexp.MustCompile(`^\s*([A-Za-z][A-Za-z0-9+.-]+://|spotify:)`).MatchString(arg) {
		return api.ContextInput{URL: arg, Title: title}, nil
	}
	from, err := a.open(arg)
	if errors.Is(err, fs.ErrNotExist) {
		return in, fmt.Errorf("there is no file %.200q. If it is a web address, start it with https://", arg)
	} else if err != nil {
		return in, err
	}
	defer from.Close()
	name := "standard input"
	in.Title = title
	if arg != "-" {
		name, in.Title = arg, cmp.Or(title, fileTitle(arg))
	}
	content, err := io.ReadAll(io.LimitReader(from, wire.MaxSourceBytes+1))
	switch {
	case err != nil:
		return in, err
	case len(content) == 0:
		return in, refuse.Invalid(name, "is empty, so there is nothing to read")
	case len(content) > wire.MaxSourceBytes:
		return in, refuse.With(api.CodeTooLarge, "%s: is over the limit of 25 MiB for a source. Send it in parts.", name)
	}
	in.ContentBase64 = base64.StdEncoding.EncodeToString(content)
	return in, nil
}

// fileTitle is a file's whole path. Its title is what makes it one source, and
// every project has a README.md.
func fileTitle(path string) string {
	absolute, _ := filepath.Abs(path)
	home, _ := os.UserHomeDir() // Without it, the path is only longer.
	if below, err := filepath.Rel(home, absolute); err == nil && filepath.IsLocal(below) {
		return "~/" + filepath.ToSlash(below)
	}
	return filepath.ToSlash(absolute)
}
