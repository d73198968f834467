package engine

import (
	"context"
	"maps"
	"slices"

	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// A change to a task has effects on others. Its stop runs down to its children, its end
// releases or fails its dependants, and its parent counts all of it. Each of those is a change
// with effects of its own. The transaction of the first change stores them all, unless they are
// very many: it then notes what is left, and every node works that off in short transactions.

// effectsAtOnce is the default of [Options.EffectsAtOnce].
const effectsAtOnce = 512

// effects is what a transaction has yet to do.
type effects struct {
	// held counts the callers that must finish before any effect is applied.
	held int
	// sources are the ids of the tasks whose children or dependants may need to change.
	sources []string
	// tallies holds, by parent, its children's changes.
	tallies map[string]*tally
	// childJoined is set while a parent has yet to count a new or revived child. Nothing may end it until it has.
	childJoined bool
	// ancestors holds those that have been locked and not changed since.
	ancestors map[string]*taskdb.Row
	// workspaces are those whose turn must be taken before the effects are applied.
	workspaces map[string]bool
	// unseen is set while every task that is changed is new, so that no other transaction can want them.
	unseen bool
	// changed counts the children and dependants that have been changed.
	changed int
}

type tally struct {
	task.Tally

	level int // the parent's, from 0 for a top task
}

func effectsOf(tx *taskdb.Tx) *effects {
	type key struct{}
	fx, _ := taskdb.Memo(tx, key{}, func() (*effects, error) {
		return &effects{tallies: map[string]*tally{}, ancestors: map[string]*taskdb.Row{}, workspaces: map[string]bool{}}, nil
	})
	return fx
}

func (fx *effects) tallyOf(parentID string, level int) *tally {
	if fx.tallies[parentID] == nil {
		fx.tallies[parentID] = &tally{level: level}
	}
	return fx.tallies[parentID]
}

// room is how many children or dependants a transaction may change next.
func (e *Engine) room(fx *effects) int {
	return min(e.opts.EffectsAtOnce-fx.changed, taskdb.PageSize)
}

// takeTurn comes before a transaction locks a task that is linked to another.
func takeTurn(ctx context.Context, tx *taskdb.Tx, workspace string) error {
	if effectsOf(tx).unseen {
		return nil
	}
	return tx.TakeTurn(ctx, workspace)
}

// together runs changes that only make sense as a whole, and then applies their effects.
func (e *Engine) together(ctx context.Context, tx *taskdb.Tx, change func() error) error {
	fx := effectsOf(tx)
	fx.held++
	defer func() { fx.held-- }()
	err := change()
	for err == nil && fx.held == 1 {
		switch {
		case len(fx.workspaces) > 0:
			workspace := slices.Min(slices.Collect(maps.Keys(fx.workspaces)))
			delete(fx.workspaces, workspace)
			err = takeTurn(ctx, tx, workspace)
		case len(fx.sources) > 0 && !fx.childJoined:
			err = e.passOn(ctx, tx, fx)
		case len(fx.tallies) > 0:
			err = e.countDeepest(ctx, tx, fx)
		case fx.childJoined:
			fx.childJoined = false
		default:
			return nil
		}
	}
	return err
}

// note lists the effects of a row that has just been written.
func (fx *effects) note(r *taskdb.Row) {
	delete(fx.ancestors, r.ID)
	if r.BecomesLive() {
		fx.sources = append(fx.sources, r.Job.Awaiting...)
	}
	beginsToStop := r.StopsChildren() && !r.Before.StopsChildren() && r.Job.Open > 0
	if beginsToStop || r.Job.HasDependants && r.Stage() != r.Before.Stage() {
		fx.sources = append(fx.sources, r.ID)
	}
	if r.Job.OwnEnd != r.Before.Job.OwnEnd || r.RemoteWork != r.Before.RemoteWork {
		fx.endIfChildless(r)
	}
	if r.ParentID != "" {
		fx.noteChild(r)
	}
	if len(fx.sources) > 0 || len(fx.tallies) > 0 {
		fx.workspaces[r.WorkspaceID] = true
	}
}

func (fx *effects) noteChild(r *taskdb.Row) {
	fx.childJoined = fx.childJoined || r.BecomesLive()
	_, known := fx.tallies[r.ParentID]
	if counts := fx.tallyOf(r.ParentID, len(r.Links.Ancestors)-1).Add(&r.Before, &r.Record); !counts && !known {
		delete(fx.tallies, r.ParentID)
	}
}

// endIfChildless gives an empty tally to a parent with no open child. Counting that ends the parent, as a last child's end would.
func (fx *effects) endIfChildless(r *taskdb.Row) {
	if r.ReadyToConclude() {
		fx.tallyOf(r.ID, len(r.Links.Ancestors))
	}
}

// passOn changes the children and dependants of the next sources, as far as there is room.
func (e *Engine) passOn(ctx context.Context, tx *taskdb.Tx, fx *effects) error {
	count := min(len(fx.sources), taskdb.PageSize)
	ids := slices.Compact(slices.Sorted(slices.Values(fx.sources[:count])))
	fx.sources = fx.sources[count:]
	sources, err := taskdb.LoadByID(ctx, tx, taskdb.SelectWithoutInput, ids, tx.Lock())
	if err != nil {
		return err
	}
	unfinished, err := e.tellDependants(ctx, tx, fx, sources)
	if err != nil {
		return err
	}
	for _, r := range sources {
		left, err := e.stopChildren(ctx, tx, fx, r)
		if err != nil {
			return err
		}
		if !left && !unfinished[r.ID] {
			continue
		}
		if err := putOff(ctx, tx, r); err != nil {
			return err
		}
	}
	return nil
}

// countDeepest applies the tallies of the parents that are deepest in their jobs. So each
// parent has heard all that there is from below before it is judged, and locks are taken upwards.
func (e *Engine) countDeepest(ctx context.Context, tx *taskdb.Tx, fx *effects) error {
	deepest := 0
	for _, t := range fx.tallies {
		deepest = max(deepest, t.level)
	}
	for _, id := range slices.Sorted(maps.Keys(fx.tallies)) {
		t := fx.tallies[id]
		if t.level < deepest {
			continue
		}
		delete(fx.tallies, id)
		if err := e.countChildren(ctx, tx, id, &t.Tally); err != nil {
			return err
		}
	}
	return nil
}
