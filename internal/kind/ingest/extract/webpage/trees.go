package webpage

import (
	_ "embed"
	"encoding/json"
	"math"
	"sync"
)

//go:embed trees.json
var treesJSON []byte

// forest is a set of small decision trees. Each asks a few questions of a block's
// clues, and adds its answer to the odds that the block is content.
type forest []tree

// tree is stored level by level. Question i is whether clue Clue[i] is over Over[i].
// No leads to 2i+1 and yes to 2i+2, and the places past the last question are the answers.
type tree struct {
	Clue   []int     `json:"clue"`
	Over   []float32 `json:"over"`
	Answer []float32 `json:"answer"`
}

// judge looks at a page twice: at each block alone, and then at each beside what it first thought of the others.
type judge struct {
	First  forest `json:"first"`
	Second forest `json:"second"`
}

var fitted = sync.OnceValue(func() (j judge) {
	if err := json.Unmarshal(treesJSON, &j); err != nil {
		panic(err)
	}
	return j
})

// chances gives how likely each block is to be content.
func (j judge) chances(s *survey) []float64 {
	var c clues
	first, second := make([]float64, len(s.blocks)), make([]float64, len(s.blocks))
	for i, b := range s.blocks {
		c = s.clues(c[:0], b)
		first[i] = j.First.chance(c)
	}
	guess := s.impression(first)
	for i, b := range s.blocks {
		c = guess.clues(s.clues(c[:0], b), b)
		second[i] = j.Second.chance(c)
	}
	return second
}

func (t *tree) answer(c clues) float64 {
	i := 0
	for i < len(t.Clue) {
		next := 2*i + 1
		if c[t.Clue[i]] > t.Over[i] {
			next++
		}
		i = next
	}
	return float64(t.Answer[i-len(t.Clue)])
}

// chance is how likely a block is to be content.
func (f forest) chance(c clues) float64 {
	var odds float64
	for i := range f {
		odds += f[i].answer(c)
	}
	return logistic(odds)
}

func logistic(odds float64) float64 { return 1 / (1 + math.Exp(-odds)) }
