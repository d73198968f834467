//go:build linux

package e2e

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/ui/cli"
)

const checkout = "../"

// writtenPages lists the Markdown files that are not generated, from the top of the checkout.
func writtenPages() []string { return pagesAt("*.md", "docs/*.md") }

func allPages() []string { return append(writtenPages(), pagesAt("docs/*/*.md")...) }

func pagesAt(patterns ...string) (pages []string) {
	for _, pattern := range patterns {
		for _, path := range testkit.Must(filepath.Glob(checkout + pattern)) {
			pages = append(pages, strings.TrimPrefix(path, checkout))
		}
	}
	return pages
}

type fenced struct{ language, text string }

// readPage parts a page's fenced blocks from the rest of it.
func readPage(tb testing.TB, page string) (prose string, blocks []fenced) {
	tb.Helper()
	var indent string
	inside := false
	for line := range strings.Lines(testkit.ReadFile(checkout + page)) {
		before, language, found := strings.Cut(strings.Replace(line, "~~~", "```", 1), "```")
		switch fence := found && strings.TrimSpace(before) == ""; {
		case fence && inside:
			inside = false
		case fence:
			inside, indent, blocks = true, before, append(blocks, fenced{language: strings.TrimSpace(language)})
		case inside:
			blocks[len(blocks)-1].text += strings.TrimPrefix(line, indent)
		default:
			prose += line
		}
	}
	if inside {
		tb.Fatalf("%s has a block that never ends", page)
	}
	return prose, blocks
}

func matches(pattern, text string) (groups []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		groups = append(groups, match[1])
	}
	return groups
}

// anchors lists the names that GitHub gives a page's headings.
func anchors(prose string) (names []string) {
	dropped := regexp.MustCompile(`[^\pL\pN _-]`)
	for _, heading := range matches(`(?m)^#+ (.*)$`, prose) {
		names = append(names, strings.ReplaceAll(dropped.ReplaceAllString(strings.ToLower(heading), ""), " ", "-"))
	}
	return names
}

func TestDocsLinksResolve(t *testing.T) {
	t.Parallel()
	headings, links := map[string][]string{}, map[string][]string{}
	for _, page := range allPages() {
		prose, _ := readPage(t, page)
		headings[page], links[page] = anchors(prose), matches(`\]\(([^):]+)\)`, prose)
	}
	for page := range links {
		for _, link := range links[page] {
			target := page
			file, anchor, _ := strings.Cut(link, "#")
			if file != "" {
				target = filepath.Join(filepath.Dir(page), file)
			}
			if !testkit.Exists(checkout+target) || anchor != "" && !slices.Contains(headings[target], anchor) {
				t.Errorf("%s: the link to %s leads nowhere", page, link)
			}
		}
	}
	for _, page := range pagesAt("docs/*.md", "docs/*/*.md") {
		if !slices.Contains(links["README.md"], page) {
			t.Errorf("the README has no link to %s", page)
		}
	}
}

// It covers what no shell is given: commands in sentences and tables, and the examples in --help.
// It is not parallel, since building the command tree sets cobra's globals.
func TestDocsNameRealCommandsAndFlags(t *testing.T) {
	root := cli.Commands()
	for _, page := range allPages() {
		prose, blocks := readPage(t, page)
		lines := matches("`longrein ([^`]+)`", prose)
		for _, block := range blocks {
			if block.language == "sh" {
				lines = append(lines, matches(`(?m)(?:^ *|\$\()longrein ([^$|;#)\n]+)`, block.text)...)
			}
		}
		for _, line := range lines {
			own, _, _ := strings.Cut(line, " -- ")
			words := strings.Fields(own)
			if words[0] == "COMMAND" {
				continue
			}
			cmd, rest, err := root.Find(words)
			if err != nil || !cmd.Runnable() && len(rest) > 0 && !strings.HasPrefix(rest[0], "-") {
				t.Errorf("%s: there is no command %q", page, "longrein "+line)
				continue
			}
			cmd.InitDefaultHelpFlag()
			for _, name := range matches(`(?:^| )--([a-z-]+)`, own) {
				if cmd.Flag(name) == nil {
					t.Errorf("%s: %s has no flag --%s", page, cmd.CommandPath(), name)
				}
			}
		}
	}
}
