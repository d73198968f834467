// Package suggest finds what a mistyped name was meant to be.
package suggest

import (
	"fmt"
	"strings"

	"github.com/agext/levenshtein"
)

// Sentence returns `Did you mean "NAME"? ` for the known name that is nearest to
// typed, or "" if none is near.
func Sentence(typed string, known []string) string { return sentence(typed, known, 0.6) }

// Nearest is [Sentence] for names that may be short. It gives any that has something in common with typed.
func Nearest(typed string, known []string) string { return sentence(typed, known, 0) }

func sentence(typed string, known []string, minSimilarity float64) string {
	const longestTypo = 100
	if len(typed) > longestTypo {
		return ""
	}
	best, bestScore := "", minSimilarity
	for _, name := range known {
		if score := levenshtein.Match(strings.ToLower(typed), strings.ToLower(name), nil); score > bestScore {
			best, bestScore = name, score
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("Did you mean %q? ", best)
}
