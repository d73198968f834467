package receipts

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"encoding/json"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/ledger"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// addChildren makes a parent's receipt commit to its children's, and gives it the sum of their usage. Each child has
// closed by now, and has its receipt: this feature's hook runs before the engine's, which is what ends a parent.
func addChildren(ctx context.Context, q store.Querier, parent *api.Receipt) error {
	children := &api.ReceiptChildren{}
	hash := sha256.New()
	var sum usageSum
	add := func(rows *sql.Rows) error {
		var signed []byte
		if err := rows.Scan(&signed); err != nil {
			return err
		}
		var child api.Receipt
		if err := json.Unmarshal(signed, &child); err != nil {
			return err
		}
		children.Count++
		hash.Write([]byte(child.Signature + "\n"))
		if child.Usage != nil && child.StartedAt != nil {
			sum.add(child.Usage)
		}
		return nil
	}
	// Only the ids are sorted all at once: the receipts of a large group would not fit in memory.
	ids, err := store.Column[string](ctx, q, `SELECT t.id FROM tasks t WHERE t.parent_id = $1 AND t.parent_id <> '' ORDER BY t.id`, parent.TaskID)
	if err != nil {
		return err
	}
	for page := range slices.Chunk(ids, taskdb.PageSize) {
		var args store.Args
		query := `SELECT (SELECT receipt FROM receipts WHERE task_id = t.id ORDER BY number DESC LIMIT 1) FROM tasks t WHERE t.id IN ` + store.In(&args, page) + ` ORDER BY t.id`
		if err := store.Each(ctx, q, add, query, args...); err != nil {
			return err
		}
	}
	children.SHA256 = hex.EncodeToString(hash.Sum(nil))
	parent.Children = children
	parent.Usage = sum.usage
	return nil
}

// usageSum adds up usage. A total is nil once any of its figures is.
type usageSum struct {
	usage *api.ReceiptUsage // nil while nothing has been added
	cost  *int64
}

func (s *usageSum) add(u *api.ReceiptUsage) {
	if s.usage == nil {
		s.usage = &api.ReceiptUsage{Calls: []api.ReceiptCall{}, InputTokens: new(int64), OutputTokens: new(int64)}
		s.cost = new(int64)
	}
	var cost *int64
	if u.CostUSD != nil {
		cost = new(task.Micros(*u.CostUSD))
	}
	s.cost = ledger.Plus(s.cost, cost)
	s.usage.CostUSD = ledger.USD(s.cost)
	s.usage.InputTokens = ledger.Plus(s.usage.InputTokens, u.InputTokens)
	s.usage.OutputTokens = ledger.Plus(s.usage.OutputTokens, u.OutputTokens)
}
