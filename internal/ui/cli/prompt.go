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
	"github.com/longrein/longrein/internal/ui/bulk"
	"github.com/longrein/longrein/internal/wire"
)

// promptFlags are those of the command "prompt".
type promptFlags struct {
	startFlags

	in      api.PromptInput
	weights map[string]string
	schema  string
	attach  []string

	// These ask it of many rows, or many files.
	rows   string
	each   bool
	out    string
	sample int
}

func (a *app) promptCommand() *cobra.Command {
	var flags promptFlags
	in := &flags.in
	cmd := &cobra.Command{
		Use:   "prompt [flags] PROMPT [--rows FILE | --each FILE... --out DIR]",
		Short: "Ask a model, now or at a cheap or clean hour",
		Long: `Ask a model, now or later. A PROMPT of "-" is read from standard input, and a "-" after
the PROMPT appends standard input to it.

With --by, the call waits for the grid's cleanest hour before that deadline or, with more
than 24 hours to go, goes in a batch at half the price.

--rows makes a group with a task for each row of FILE, whose cells fill {{column}} in the PROMPT.
--each makes one with a task for each FILE, of the PROMPT followed by the file, and puts the
answers in DIR. Repeating either command resumes it, and pays for no answer twice.`,
		Example: `  longrein prompt --wait 'Name three uses of a long rein'
  git diff | longrein prompt --wait 'Write a commit message for this:' -
  longrein prompt --by 07:30 --output-path summary.md - < notes.md
  longrein prompt --wait 'What does it show?' --attach chart.png
  longrein prompt --by 2d 'Classify: {{text}}' --rows tickets.csv --schema label.json -o labelled.csv
  longrein prompt --by 2d 'Translate into French:' --each docs/*.md --out fr`,
		Args: arguments("PROMPT..."),
		RunE: func(cmd *cobra.Command, args []string) error { return a.prompt(cmd.Context(), &flags, args) },
	}
	a.addStartFlags(cmd, &flags.startFlags)
	f := cmd.Flags()
	f.VarP(nameFlag{&in.Provider}, "provider", "p", "anthropic (the default), openai, gemini or ollama")
	f.StringVarP(&in.Model, "model", "m", "", "any of the provider's models")
	f.StringVar(&in.System, "system", "", "a system prompt")
	addBriefFlags(cmd, &in.BriefID, &in.BriefIDs, &in.Collection)
	f.Int64Var(&in.MaxTokens, "max-tokens", 0, "the longest answer, in tokens")
	f.StringVar(&in.Via, "via", "", "direct, batch, or auto (the default): a batch if over 24 h remain")
	f.StringSliceVar(&in.Candidates, "candidates", nil, "choose between these, each as `PROVIDER:MODEL`")
	f.StringToStringVar(&flags.weights, "route-weights", nil, "how to choose, such as `carbon=0.6,cost=0.3,latency=0.1`")
	f.Float64Var(&in.CarbonBudgetG, "carbon-budget-g", 0, "refuse the task if it is estimated at more grams than this")
	f.VarP(pathFlag{&in.OutputPath}, "output-path", "o", "write the answer to this new `FILE`; with .json, its receipt too. With --rows: the results, as .csv or .jsonl")
	f.Var(nameFlag{&flags.schema}, "schema", "a `FILE` with a JSON Schema that the answer must fit, or that schema itself")
	f.StringArrayVar(&flags.attach, "attach", nil, "give the model this `FILE`: an image, a PDF, or anything that ingest reads; repeat it for several")
	f.Var(pathFlag{&flags.rows}, "rows", "make a task for each row of this `FILE`: CSV, TSV, xlsx or JSON Lines")
	f.BoolVar(&flags.each, "each", false, "make a task for each FILE that follows the PROMPT")
	f.StringVar(&flags.out, "out", "", "with --each: the `DIR` for the answers")
	f.IntVar(&flags.sample, "sample", 0, "with --rows or --each: ask only the first `N`, at once; the full run reuses their answers")
	var providers []string
	for _, p := range config.Providers() {
		providers = append(providers, p.Name)
	}
	offer(cmd, "provider", providers...)
	offer(cmd, "via", api.ViaAuto, api.ViaDirect, api.ViaBatch)
	return cmd
}

func (a *app) prompt(ctx context.Context, f *promptFlags, args []string) error {
	var files []string
	if f.each {
		args, files = splitEach(args)
	}
	if err := a.checkPromptFlags(f, files); err != nil {
		return err
	}
	in, err := a.promptInput(ctx, f, args)
	if err != nil {
		return err
	}
	if f.sample > 0 {
		in.Via = api.ViaDirect
		f.at.time, f.by.time = nil, nil
		files = files[:min(len(files), f.sample)]
	}
	defer a.pointOutKeys(ctx, in)
	switch {
	case f.each:
		return a.promptEach(ctx, &f.startFlags, in, files, f.out)
	case f.rows != "":
		return a.promptRows(ctx, &f.startFlags, in, f.rows, f.sample)
	}
	return a.start(ctx, &f.startFlags, api.KindPrompt, in)
}

func (a *app) checkPromptFlags(f *promptFlags, files []string) error {
	output, many := f.in.OutputPath, f.each || f.rows != ""
	switch {
	case f.rows != "" && (f.each || f.out != ""):
		return usagef("--rows goes with neither --each nor --out; its results go to -o FILE")
	case f.each != (f.out != ""), f.each && (len(files) == 0 || output != ""):
		return usagef("--each and --out go together, as in: prompt PROMPT --each FILE... --out DIR")
	case a.flags.Changed("sample") && (!many || f.sample < 1):
		return usagef("--sample takes a number from 1 up, and goes with --rows or --each")
	case many && f.every != "":
		return usagef("--rows and --each read their files now, so they cannot go with --every. To read them each time: longrein run --every SCHEDULE -- longrein prompt …")
	case many && f.inputFrom != "":
		return usagef("--input-from is for one prompt; use --after, and --attach that task's output")
	case a.transport == nil && f.rows != "" && output != "":
		return fmt.Errorf(`--output-path has the daemon write a file, which the server that %s names does for no key. `+
			`Leave it out, and use "longrein results ID -o FILE"`, wire.EnvURL)
	case a.transport == nil && (f.each || output != ""):
		return fmt.Errorf(`--out and --output-path have the daemon write files, which the server that %s names does for no key. `+
			`Use "prompt --wait PROMPT > FILE", or unset it`, wire.EnvURL)
	case a.flags.Changed("carbon-budget-g") && f.in.CarbonBudgetG == 0:
		return usagef("--carbon-budget-g must be more than 0; leave it out for no budget")
	case strings.HasSuffix(filepath.ToSlash(output), "/"):
		return usagef("--output-path %q names a directory; add a file's name", output)
	}
	return nil
}

// promptInput reads all that the flags and the words of a prompt name.
func (a *app) promptInput(ctx context.Context, f *promptFlags, words []string) (in api.PromptInput, err error) {
	in = f.in
	switch {
	case !readsInput(f.rows):
		in.Prompt, err = a.readPrompt(ctx, words)
	case words[len(words)-1] == "-":
		err = usagef("standard input cannot hold both the prompt and the rows; name a file for --rows")
	default:
		in.Prompt = strings.Join(words, " ")
	}
	if err == nil && in.OutputPath != "" {
		in.OutputPath, err = home.Expand(in.OutputPath)
	}
	if err == nil && f.schema != "" {
		in.Schema, err = bulk.ReadSchema(f.schema)
	}
	if err != nil {
		return in, err
	}
	for _, path := range f.attach {
		file, err := bulk.ReadFile(ctx, path, path, a.home.Cache())
		if err != nil {
			return in, err
		}
		a.warn(file.Warnings...)
		in.Attach = append(in.Attach, file.Attachment)
	}
	in.RouteWeights, err = routeWeights(f.weights)
	return in, err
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
