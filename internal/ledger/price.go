package ledger

import (
	"errors"
	"fmt"
)

// Price fits a call to the money that there is, or may be once other calls have ended. It returns
// the most that the call can cost, or why it cannot be made, which may be a [TooDear] or an [Unpriced].
type Price func(limit int64) (most int64, err error)

// Least returns the lowest limit that a call with a price can be fitted to.
func (price Price) Least() int64 {
	_, err := price(0)
	least, _ := errors.AsType[TooDear](err)
	return int64(least)
}

// TooDear says that a call cannot be fitted to less than this.
type TooDear int64

func (least TooDear) Error() string { return "the call may cost " + Dollars(int64(least)) }

// Unpriced names a model whose price is unknown.
type Unpriced string

func (model Unpriced) Error() string { return string(model) + " has no price" }

// Dollars words an amount, or $0 for a debt.
func Dollars(micros int64) string { return fmt.Sprintf("$%.6f", float64(max(micros, 0))/1e6) }
