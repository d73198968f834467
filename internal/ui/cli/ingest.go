package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/text/words"
	"github.com/longrein/longrein/internal/upload"
	"github.com/longrein/longrein/internal/wire"
)

func (a *app) ingestCommand() *cobra.Command {
	var flags startFlags
	var topics []string
	var like api.ContextInput
	cmd := &cobra.Command{
		Use:   "ingest [flags] URL|FILE|FOLDER...",
		Short: "Gather evidence from pages, sites, files, folders or Spotify tracks",
		Long: `Gather evidence from a source in the background, for "longrein brief" to quote.

A FILE is a PDF, a Word, PowerPoint, Excel or EPUB file, a saved web page, a feed, JSON, a notebook
or text, of at most 25 MiB; "-" is standard input.
It is cited by its path, or by --title. The source's text becomes the task's output.

A FOLDER is one job, of its files as git would list them: none that is ignored, hidden or binary.
With --crawl, a URL is one job too, of the pages under its folder that robots.txt allows.
With --name, all the sources are one job, and join the collection that "brief --from NAME" asks.`,
		Example: `  longrein ingest --wait https://go.dev/doc/effective_go
  longrein ingest --name docs --crawl https://docs.example.com/guide/ ./notes
  longrein brief --from docs --question 'How do I rotate a key?'`,
		Args: arguments("URL, FILE or FOLDER..."),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 1 && flags.title+flags.key != "" {
				return usagef("--title and --idempotency-key name one source, and there are %d", len(args))
			}
			switch {
			case like.Crawl && !slices.ContainsFunc(args, isAddress):
				return usagef("--crawl needs an address that starts with https://; a folder is read whole without it")
			case cmd.Flags().Changed("max-pages") && (!like.Crawl || like.MaxPages < 1):
				return usagef("--max-pages is for --crawl, and must be at least 1")
			}
			for _, topic := range topics {
				like.Topics = append(like.Topics, api.Topic(topic))
			}
			if len(args) > 1 && flags.name != "" {
				return a.ingestTogether(cmd.Context(), &flags, like, args)
			}
			return a.ingestEach(cmd.Context(), &flags, like, args)
		},
	}
	a.addStartFlags(cmd, &flags)
	cmd.Flags().BoolVar(&like.Crawl, "crawl", false, "also read the pages under each URL's folder, by their links and the sitemap")
	cmd.Flags().IntVar(&like.MaxPages, "max-pages", 0, "the most pages that a crawl asks for (default 500)")
	cmd.Flags().StringSliceVar(&topics, "topics", nil, "what is wanted; one that nothing supplies makes the request partial")
	cmd.Flags().StringVar(&like.Direction, "direction", "", "a note to store with the request")
	cmd.Flags().StringVar(&like.Encoding, "encoding", "", "that of a text too short for it to be detected, such as windows-1251")
	offer(cmd, "topics", wire.RequestTopics()...)
	return cmd
}

func (a *app) ingestEach(ctx context.Context, flags *startFlags, like api.ContextInput, args []string) (worst error) {
	for i, arg := range args {
		source, err := a.findSource(ctx, arg, flags.title)
		if err == nil {
			err = a.ingest(ctx, flags, like, source)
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
}

func (a *app) ingest(ctx context.Context, flags *startFlags, like api.ContextInput, source upload.Source) error {
	if first, count := source.First(); source.IsJob() && flags.dryRun && flags.every == "" {
		a.sayPassedOver(source)
		a.warn(fmt.Sprintf("this would be one job of %s. The plan is that of the first", words.Count(count, "source")))
		source = first
	}
	if !source.IsJob() || flags.every != "" {
		kind, input, err := source.Input(like)
		if err != nil {
			return err
		}
		return a.start(ctx, flags, kind, input)
	}
	sent, err := a.sendJob(ctx, flags, like, source)
	if err != nil {
		return err
	}
	if !sent.Created {
		a.stderr.linef("Task %s already has this idempotency key, so nothing new was started.", sent.Task.ShortID)
	}
	if !flags.wait {
		a.sayPassedOver(source)
	}
	return a.started(ctx, sent.Task, flags.following)
}

func (a *app) ingestTogether(ctx context.Context, flags *startFlags, like api.ContextInput, args []string) error {
	var parts []upload.Source
	for _, arg := range args {
		part, err := a.findSource(ctx, arg, "")
		if err != nil {
			return err
		}
		a.sayPassedOver(part)
		parts = append(parts, part)
	}
	job := upload.Together("", parts)
	if !flags.quiet || flags.dryRun || flags.every != "" {
		return a.ingest(ctx, flags, like, job)
	}
	sent, err := a.sendJob(ctx, flags, like, job)
	if err != nil {
		return err
	}
	for _, id := range sent.Parts {
		a.stdout.line(id)
	}
	if !flags.wait {
		return nil
	}
	return a.followToEnd(ctx, sent.Task, flags.following)
}

func (a *app) sendJob(ctx context.Context, flags *startFlags, like api.ContextInput, job upload.Source) (upload.Sent, error) {
	options, err := a.request(flags, api.KindContext, nil)
	if err != nil {
		return upload.Sent{}, err
	}
	sent, err := upload.Sender{Tasks: a.client, Options: options, Like: like}.Send(ctx, job)
	if err != nil && sent.Created {
		a.warn("not all of the sources could be sent, so their job is cancelled")
	}
	return sent, err
}

// adviseOnSources says why the sources of an ended job were not read whole, which its own result does not.
func (a *app) adviseOnSources(ctx context.Context, job api.Task) {
	const most = 20
	if a.json || job.Kind != api.KindSources || job.Status != api.Partial && job.Status != api.Failed {
		return
	}
	page, _ := a.client.List(ctx, api.ListRequest{ParentID: job.ID, Status: "failed,partial", Limit: most, WithoutInput: true}) // show has them too.
	for _, t := range slices.Backward(page.Tasks) {
		a.stderr.line(a.summary(a.stderr, t))
		a.adviseOnSources(ctx, t)
		a.warnOfMissingEvidence(t)
	}
}

// sayPassedOver is for when the folder's own task will not be shown, with its warning.
func (a *app) sayPassedOver(source upload.Source) {
	if passed := source.PassedOver(); passed != "" && !a.json {
		a.warn(passed)
	}
}

func isAddress(arg string) bool {
	return regexp.MustCompile(`^\s*([A-Za-z][A-Za-z0-9+.-]+://|spotify:)`).MatchString(arg)
}

// findSource takes files from here, since the daemon may be on another machine.
func (a *app) findSource(ctx context.Context, arg, title string) (upload.Source, error) {
	switch {
	case arg == "-":
		return upload.Stream("standard input", title, a.input(ctx)), nil
	case isAddress(arg):
		return upload.Address(arg, title), nil
	}
	source, err := upload.Path(ctx, arg, title, proc.Environ())
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("there is no file %.200q. If it is a web address, start it with https://", arg)
	}
	return source, err
}
