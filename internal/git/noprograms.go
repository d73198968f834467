package git

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/longrein/longrein/internal/proc/which"
)

// minVersion is the first git that takes settings from its environment.
const minVersion = "2.31"

// probeSetting is in no file, so git lists it only if it has read our overrides.
const probeSetting = "longrein.overridden"

// ErrTooOld means that a git would ignore the settings that keep it from running programs.
var ErrTooOld = errors.New("longrein needs git " + minVersion + " or later, since an older one would run the repository's hooks")

var versionNumber = regexp.MustCompile(`\d+\.\d+`)

// CheckVersion returns [ErrTooOld] if the git on env's PATH is.
func CheckVersion(ctx context.Context, env map[string]string) error {
	program, err := which.Program("git", root, env)
	if err != nil {
		return err
	}
	return newRepo(program, root, env).readVersion(ctx)
}

func (r *Repo) readVersion(ctx context.Context) error {
	out, err := r.line(ctx, "", "version")
	if err != nil {
		return err
	}
	r.version = versionNumber.FindString(out)
	if !r.atLeast(minVersion) {
		return fmt.Errorf("%s is %.40q, and %w", r.program, out, ErrTooOld)
	}
	return nil
}

func (r *Repo) atLeast(version string) bool { return semver.Compare("v"+r.version, "v"+version) >= 0 }

// disablePrograms overrides every setting that would run a program.
func (r *Repo) disablePrograms(ctx context.Context) error {
	if err := r.readVersion(ctx); err != nil {
		return err
	}
	r.override("core.hooksPath", os.DevNull)
	r.override("core.fsmonitor", "")
	r.override("core.splitIndex", "false")
	r.override("core.safecrlf", "false")
	r.override("core.quotePath", "false")
	r.override("submodule.recurse", "false")
	r.override("protocol.allow", "never")
	r.override("gc.auto", "0")
	r.override("maintenance.auto", "false")
	// These reach a hook that the list below lacks, such as one that is included
	// only in a worktree that is being made.
	for _, event := range []string{"reference-transaction", "post-index-change", "post-checkout"} {
		r.override("hook."+event+".enabled", "false")
	}
	r.override(probeSetting, "true")

	out, err := r.run(ctx, "", "config", "--list", "--name-only", "-z")
	if err != nil {
		return err
	}
	names := fields(out)
	if !slices.Contains(names, probeSetting) {
		return fmt.Errorf("%s ignores GIT_CONFIG_COUNT, and %w", r.program, ErrTooOld)
	}
	for _, hook := range subsections(names, "hook") {
		r.override("hook."+hook+".enabled", "false")
	}
	for _, filter := range subsections(names, "filter") {
		r.filters[filter] = true
		r.override("filter."+filter+".clean", "")
		r.override("filter."+filter+".smudge", "")
		r.override("filter."+filter+".process", "")
		r.override("filter."+filter+".required", "false")
	}
	return nil
}

// subsections returns each NAME of the settings SECTION.NAME.KEY.
func subsections(settings []string, section string) []string {
	var found []string
	for _, setting := range settings {
		rest, inSection := strings.CutPrefix(setting, section+".")
		if dot := strings.LastIndexByte(rest, '.'); inSection && dot >= 0 {
			found = append(found, rest[:dot])
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(found)))
}

// override gives a setting a value that outranks those in every file.
func (r *Repo) override(name, value string) {
	number := strconv.Itoa(r.overrides)
	r.overrides++
	r.env["GIT_CONFIG_KEY_"+number] = name
	r.env["GIT_CONFIG_VALUE_"+number] = value
	r.env["GIT_CONFIG_COUNT"] = strconv.Itoa(r.overrides)
}
