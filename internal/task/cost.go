package task

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/longrein/longrein/internal/refuse"
)

// Cost is what a task and all its descendants spend on models, in millionths of a dollar.
// A rule replaces its map and what it points to, and never changes them.
type Cost struct {
	// Known is nil until any cost is.
	Known *int64 `json:"known,omitempty"`
	// Held is the most that calls under a cap can cost which are under way, or whose cost is unknown.
	// Unsettled is the part of it for calls that have ended, which nobody need wait for.
	Held      int64 `json:"held,omitempty"`
	Unsettled int64 `json:"unsettled,omitempty"`
	// Holds has the task's own part of Held, by call.
	Holds map[string]int64 `json:"holds,omitempty"`

	// Cap is nil for none. CapBy is the account that set it, unless it came with the task.
	Cap   *int64 `json:"cap,omitempty"`
	CapBy string `json:"cap_by,omitempty"`

	// Wait is set from when a call lacks what others hold, until it is tried again or given up.
	Wait *CapWait `json:"wait,omitempty"`
}

// CapWait is a call that waits for room under an ancestor's cap.
type CapWait struct {
	CappedID string `json:"capped_id"`
	Attempt  int    `json:"attempt"`
	// It would hold Most, and cannot be made with less than Least.
	Least int64 `json:"least"`
	Most  int64 `json:"most"`
}

// Spent is Known, or 0.
func (c *Cost) Spent() int64 { return orZero(c.Known) }

// Free is what its cap leaves for a new call now. Like [Cost.Left], it is negative once a cap has been passed.
func (c *Cost) Free() int64 { return *c.Cap - c.Spent() - c.Held }

// Left is the most that its cap may leave, once the calls that are under way have ended.
func (c *Cost) Left() int64 { return *c.Cap - c.Spent() - c.Unsettled }

// SetHold changes what is held for one of the task's own calls, and returns the difference.
func (c *Cost) SetHold(callID string, micros int64) (added int64) {
	added = micros - c.Holds[callID]
	holds := map[string]int64{}
	maps.Copy(holds, c.Holds)
	holds[callID] = micros
	if micros == 0 {
		delete(holds, callID)
	}
	c.Holds = holds
	c.Held += added
	return added
}

// Caps are the tasks whose caps apply to one task: some of its ancestors, and perhaps itself.
type Caps []*Record

// CapsAmong keeps those that have a cap.
func CapsAmong(tasks ...*Record) Caps {
	return slices.DeleteFunc(slices.Clone(tasks), func(r *Record) bool { return r.Cost.Cap == nil })
}

// Tightest returns the one that has least left. There must be one.
func (caps Caps) Tightest() *Record {
	return slices.MinFunc(caps, func(a, b *Record) int { return cmp.Compare(a.Cost.Left(), b.Cost.Left()) })
}

// Lacking returns one that has no room now for a call that can cost so much, or nil.
func (caps Caps) Lacking(most int64) *Record {
	for _, r := range caps {
		if most > max(r.Cost.Free(), 0) {
			return r
		}
	}
	return nil
}

// Planned is a task that is yet to be stored, with the caps that it would be under.
type Planned struct {
	*Record

	Caps Caps
}

func dollars(micros *int64) *float64 {
	if micros == nil {
		return nil
	}
	return new(float64(*micros) / 1e6)
}

// Micros converts dollars.
func Micros(usd float64) int64 { return int64(math.Round(usd * 1e6)) }

// maxCapUSD keeps every sum exact.
const maxCapUSD = 1e9

// ParseCap reads max_cost_usd, which may be nil.
func ParseCap(usd *float64) (*int64, error) {
	if usd == nil {
		return nil, nil
	}
	if !(*usd >= 0 && *usd <= maxCapUSD) {
		return nil, refuse.Invalid("max_cost_usd", "must be from 0 to a billion dollars")
	}
	return new(Micros(*usd)), nil
}
