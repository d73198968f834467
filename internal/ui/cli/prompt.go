package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/wire"
)

func (a *app) promptCommand() *cobra.Command {
	var flags startFlags
	var in api.PromptInput
	var weights map[string]string
	var each bool
	var out string
	cmd := &cobra.Command{
		Use:   "prompt [flags] PROMPT [--each FILE... --out DIR]",
		Short: "Ask a model, now or at a cheap or clean hour",
		Long: `Ask a model, now or later. A PROMPT of "-" is read from standard input, and a "-" after
the PROMPT appends standard input to it.

With --by, the call waits for the grid's cleanest hour before that deadline or, with more
than 24 hours to go, goes in a batch at half the price.

--each makes a task for each FILE, of the PROMPT followed by the file's text, and puts the
answers in DIR. The same command can be repeated without paying twice.`,
		Example: `  longrein prompt --wait 'Name three uses of a long rein'
  git diff | longrein prompt --wait 'Write a commit message for this:' -
  longrein prompt --by 07:30 --output-path summary.md - < notes.md
  longrein prompt --by 2d 'Translate into French:' --each docs/*.md --out fr`,
		Args: arguments("PROMPT..."),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			ctx := cmd.Context()
			var files []string
			if each {
				args, files = splitEach(args)
			}
			switch {
			case each != (out != ""), each && (len(files) == 0 || in.OutputPath != ""):
				return usagef("--each and --out go together, as in: prompt PROMPT --each FILE... --out DIR")
			case each && flags.every != "":
				return usagef("--each reads its files now, so it cannot go with --every. To read them each time: longrein run --every SCHEDULE -- longrein prompt …")
			case each && (flags.name != "" || flags.maxCost.usd != nil):
				return usagef("--name and --max-cost are for one task, and --each makes many. To make them one job: longrein run --name NAME --max-cost DOLLARS -- longrein prompt …")
			case a.transport == nil && (each || in.OutputPath != ""):
				return fmt.Errorf(`--out and --output-path have the daemon write files, which the server that %s names does for no key. `+
					`Use "prompt --wait PROMPT > FILE", or unset it`, wire.EnvURL)
			case cmd.Flags().Changed("carbon-budget-g") && in.CarbonBudgetG == 0:
				return usagef("--carbon-budget-g must be more than 0; leave it out for no budget")
			case strings.HasSuffix(filepath.ToSlash(in.OutputPath), "/"):
				return usagef("--output-path %q names a directory; add a file's name", in.OutputPath)
			case in.OutputPath != "":
				in.OutputPath, err = home.Expand(in.OutputPath)
				if err != nil {
					return err
				}
			}
			in.Prompt, err = a.readPrompt(ctx, args)
			if err != nil {
				return err
			}
			in.RouteWeights, err = routeWeights(weights)
			if err != nil {
				return err
			}
			defer a.pointOutKeys(ctx, in)
			if each {
				return a.promptEach(ctx, &flags, in, files, out)
			}
			return a.start(ctx, &flags, api.KindPrompt, in)
		},
	}
	a.addStartFlags(cmd, &flags)
	f := cmd.Flags()
	f.StringVarP(&in.Provider, "provider", "p", "", "anthropic (the default), openai, gemini or ollama")
	f.StringVarP(&in.Model, "model", "m", "", "any of the provider's models")
	f.StringVar(&in.System, "system", "", "a system prompt")
	addBriefFlags(cmd, &in.BriefID, &in.BriefIDs, &in.Collection)
	f.Int64Var(&in.MaxTokens, "max-tokens", 0, "the longest answer, in tokens")
	f.StringVar(&in.Via, "via", "", "direct, batch, or auto (the default): a batch if over 24 h remain")
	f.StringSliceVar(&in.Candidates, "candidates", nil, "choose between these, each as `PROVIDER:MODEL`")
	f.StringToStringVar(&weights, "route-weights", nil, "how to choose, such as `carbon=0.6,cost=0.3,latency=0.1`")
	f.Float64Var(&in.CarbonBudgetG, "carbon-budget-g", 0, "refuse the task if it is estimated at more grams than this")
	f.StringVarP(&in.OutputPath, "output-path", "o", "", "write the answer to this new `FILE`; with .json, its receipt too")
	f.BoolVar(&each, "each", false, "make a task for each FILE that follows the PROMPT")
	f.StringVar(&out, "out", "", "with --each: the `DIR` for the answers")
	var providers []string
	for _, p := range config.Providers() {
		providers = append(providers, p.Name)
	}
	offer(cmd, "provider", providers...)
	offer(cmd, "via", api.ViaAuto, api.ViaDirect, api.ViaBatch)
	return cmd
}

// splitEach parts the arguments of --each into the prompt, with any "-" after it, and the files.
func splitEach(args []string) (words, files []string) {
	if len(args) > 1 && args[1] == "-" {
		return args[:2], args[2:]
	}
	return args[:1], args[1:]
}

func routeWeights(given map[string]string) (*api.RouteWeights, error) {
	if given == nil {
		return nil, nil
	}
	var w api.RouteWeights
	for name, text := range given {
		field := map[string]*float64{"carbon": &w.Carbon, "cost": &w.Cost, "latency": &w.Latency}[strings.ToLower(strings.TrimSpace(name))]
		weight, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		if field == nil || err != nil {
			return nil, usagef("--route-weights: %.40q is not one of carbon, cost and latency with a number", name+"="+text)
		}
		*field = weight
	}
	return &w, nil
}

// pointOutKeys says so when this shell has a key for the task's provider that the
// daemon, which makes the call, does not.
func (a *app) pointOutKeys(ctx context.Context, in api.PromptInput) {
	named := strings.ToLower(in.Provider + " " + strings.Join(in.Candidates, " "))
	for i, p := range config.Providers() {
		if !strings.Contains(named, p.Name) && (i > 0 || named != " ") {
			continue
		}
		a.pointOutKey(ctx, p)
	}
}

func (a *app) pointOutKey(ctx context.Context, p config.Provider) {
	here := p.Credential(a.settings())
	variables := here.Variables()
	i := slices.IndexFunc(variables, func(variable string) bool { return os.Getenv(variable) != "" })
	if i < 0 {
		return
	}
	for _, credential := range p.Credentials() {
		setting, running, err := a.setting(ctx, credential.Info)
		if err != nil || !running || setting.Source != config.FromDefault {
			return
		}
	}
	a.warn(fmt.Sprintf(`%s is set here, but the daemon was started without it. To give it the key: printenv %[1]s | longrein config set %s -`,
		variables[i], here.Name))
}
