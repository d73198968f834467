package cli

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/text/words"
	"github.com/longrein/longrein/internal/wire"
)

func (a *app) briefCommand() *cobra.Command {
	var req api.SaveBriefRequest
	var save, quiet bool
	cmd := &cobra.Command{
		Use:   "brief [flags] ID... | --from NAME | --all",
		Short: "Compile what was ingested into a cited brief",
		Long: `Compile evidence into a brief that cites every quotation: that of a collection, of the whole
workspace, or of up to ten requests or folders. It waits for those that it names, if they are under way.
It calls no model, and the same evidence gives the same brief.

With --question it quotes the passages that match best. The other purposes are for Spotify tracks.
--save keeps the brief, for "brief show" and for the --brief-id of "longrein codex" and "longrein prompt".`,
		Example: `  longrein brief --from docs --question 'When is a stop confirmed?'
  longrein brief --question 'When is a stop confirmed?' 3f9c1a7e
  longrein brief --purpose playlist_pitch 3f9c1a7e b20d6e91
  longrein prompt --wait --brief-id $(longrein brief -q --question 'How are stops proved?' 3f9c1a7e) 'Explain it to a child'`,
		ValidArgsFunction: a.completeIDs("completed,partial"),
		RunE: func(cmd *cobra.Command, args []string) error {
			ctx := cmd.Context()
			switch {
			case len(args) == 0 && req.Collection == "" && !req.All:
				return usagef(`brief needs the ID of a request, which "longrein ingest" gives, or else --from NAME or --all`)
			case len(args) > 0 && (req.Collection != "" || req.All), req.Collection != "" && req.All:
				return usagef("brief takes IDs, --from or --all, and only one of the three. A question goes after --question")
			case len(args) > 1+wire.MaxAdditionalRequests:
				return usagef("a brief takes at most %d requests, and these are %d. For more, ingest them with --name NAME, and use --from NAME", 1+wire.MaxAdditionalRequests, len(args))
			case req.Purpose == "" && req.Question == "":
				return usagef("brief needs --question, or for a track --purpose")
			}
			req.Purpose = cmp.Or(api.Purpose(strings.NewReplacer("-", "_", " ", "_").Replace(strings.ToLower(string(req.Purpose)))), api.PurposeResearch)
			if err := a.awaitEvidence(ctx, &req.BriefRequest, args); err != nil {
				return err
			}
			if !save && !quiet && req.IdempotencyKey == "" {
				brief, err := a.client.Brief(ctx, req.BriefRequest)
				if err == nil {
					a.result(brief, func() { a.printBrief(&brief) })
				}
				return err
			}
			req.IdempotencyKey = cmp.Or(req.IdempotencyKey, rand.Text())
			saved, err := a.client.SaveBrief(ctx, req)
			switch {
			case err == nil && quiet:
				a.stdout.line(saved.ID)
				a.warnOfGaps(saved.Brief)
				return nil
			case err == nil && !a.json:
				defer a.stderr.linef("Saved as brief %s.", saved.ID)
			}
			return a.printSnapshot(saved, err)
		},
	}
	f := cmd.Flags()
	f.SortFlags = false
	f.StringVar(&req.Question, "question", "", "what to find; it implies --purpose research")
	f.Var(nameFlag{&req.Collection}, "from", "ask the collection with this `NAME`: all that was ingested under it")
	f.BoolVar(&req.All, "all", false, "ask all of the workspace's sources")
	f.StringVar((*string)(&req.Purpose), "purpose", "", "research, creative_direction, playlist_pitch or company_onboarding")
	f.IntVar(&req.MaxCharacters, "max-characters", 0, "the budget, from 1000 to 32000 (default 12000)")
	f.BoolVar(&save, "save", false, "keep the brief")
	f.BoolVarP(&quiet, "quiet", "q", false, "keep the brief, and print only its id")
	f.StringVar(&req.IdempotencyKey, "idempotency-key", "", "keep the brief; with the same key and an equal brief, return the earlier one")
	offer(cmd, "purpose", api.PurposeResearch, api.PurposeCreativeDirection, api.PurposePlaylistPitch, api.PurposeCompanyOnboarding)
	cmd.AddCommand(a.briefListCommand(), a.briefShowCommand())
	return cmd
}

// awaitEvidence gives a request its ids, and waits for what it names.
func (a *app) awaitEvidence(ctx context.Context, req *api.BriefRequest, ids []string) error {
	switch {
	case req.All:
		return nil
	case req.Collection != "":
		return a.awaitRequests(ctx, []string{req.Collection})
	}
	for i, given := range ids { // A name may pass to another task during the wait.
		id, err := a.pin(ctx, given)
		if err != nil {
			return err
		}
		ids[i] = id
	}
	req.RequestID, req.AdditionalRequestIDs = ids[0], ids[1:]
	return a.awaitRequests(ctx, ids)
}

// awaitRequests waits for those that are under way. What is wrong with any other is
// for the brief to say.
func (a *app) awaitRequests(ctx context.Context, ids []string) error {
	ids = slices.DeleteFunc(slices.Clone(ids), func(id string) bool {
		t, err := a.client.Get(ctx, id)
		return err != nil || !words.Ingests(t) && t.Kind != api.KindGroup || !t.Live() || words.WaitsForTime(t) && t.Attempts == 0
	})
	if len(ids) == 0 {
		return nil
	}
	_, err := a.await(ctx, api.WaitRequest{IDs: ids})
	return a.leftRunning(ctx, err, ids...)
}

func (a *app) printBrief(brief *api.Brief) {
	a.stdout.output(brief.Text)
	a.warnOfGaps(brief)
}

func (a *app) warnOfGaps(brief *api.Brief) {
	if brief != nil && brief.Readiness != api.ReadinessReady {
		var reasons []string
		for _, gap := range brief.Gaps {
			if reason := string(gap.Topic) + ": " + gap.Reason; !slices.Contains(reasons, reason) {
				reasons = append(reasons, reason)
			}
		}
		a.warn("the brief is partial.\n  " + strings.Join(reasons, "\n  "))
	}
}

func (a *app) printSnapshot(saved api.Snapshot, err error) error {
	if err != nil {
		return err
	}
	if !a.json && saved.Brief == nil {
		return refuse.With(api.CodeConflict, "brief %s is unavailable, because a source that it cites was withdrawn", saved.ID)
	}
	a.result(wire.SnapshotReply{Snapshot: saved}, func() {
		a.printBrief(saved.Brief)
		if saved.Superseded {
			a.warn("its evidence has changed since it was saved")
		}
	})
	return nil
}

func (a *app) briefShowCommand() *cobra.Command {
	return &cobra.Command{
		Use: "show BRIEF", Short: "Print a saved brief", Args: arguments("BRIEF"),
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.printSnapshot(a.client.ReadBrief(cmd.Context(), args[0]))
		},
	}
}

func (a *app) briefListCommand() *cobra.Command {
	var req api.PageRequest
	cmd := &cobra.Command{
		Use: "list", Aliases: []string{"ls"}, Short: "List saved briefs, newest first", Args: arguments(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			page, err := a.client.Briefs(cmd.Context(), req)
			if err != nil {
				return err
			}
			var rows [][]string
			for _, s := range page.Snapshots {
				state := string(s.State)
				if s.Superseded && s.State == api.SnapshotSaved {
					state = "superseded"
				}
				rows = append(rows, []string{a.stdout.paint(bold, s.ID[:8]), state, string(s.Purpose), a.relative(s.CreatedAt), plain(s.Title)})
			}
			a.listing(page, []string{"ID", "STATE", "PURPOSE", "SAVED", "TITLE"}, rows, "No saved briefs yet. Add --save to a brief.")
			a.pointOutOlder("briefs", page.NextCursor)
			return nil
		},
	}
	addPageFlags(cmd, &req.Limit, &req.Cursor)
	return cmd
}
