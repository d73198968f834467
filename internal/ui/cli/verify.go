package cli

import (
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/receipt"
)

// maxReceiptBytes leaves room for an output file, which holds the answer too.
const maxReceiptBytes = 128 << 20

// verification is what "verify --json" prints.
type verification struct {
	Valid   bool         `json:"valid"`
	Reason  string       `json:"reason,omitempty"`
	Error   string       `json:"error,omitempty"`
	Receipt *api.Receipt `json:"receipt,omitempty"`
}

func (a *app) verifyCommand() *cobra.Command {
	var keys []string
	cmd := &cobra.Command{
		Use:   "verify FILE",
		Short: "Check a receipt's signature",
		Long: `Check that a receipt is unchanged and was signed with a trusted key. FILE is what
"longrein receipt" printed, in any JSON formatting; "-" reads standard input. It may also
be an answer that --output-path wrote as .json, whose text is then checked too.

The trusted keys are those in longrein.pub in longrein's home, unless --key names others.
No daemon is needed. With LONGREIN_URL, the trusted key is that server's.`,
		Example: "  longrein receipt 1a2b3c4d > receipt.json\n  longrein verify receipt.json\n  longrein verify receipt.json --key their-longrein.pub",
		Args:    arguments("FILE"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(keys) == 0 && a.transport == nil {
				me, err := a.client.Me(cmd.Context())
				if err != nil {
					return fmt.Errorf("get the server's key: %w", err)
				}
				keys = []string{me.ReceiptKey}
			}
			return a.verify(cmd.Context(), args[0], keys)
		},
	}
	cmd.Flags().StringArrayVar(&keys, "key", nil, "trust this public key, or those in this file (repeatable)")
	return cmd
}

func (a *app) verify(ctx context.Context, path string, keys []string) error {
	r, err := a.checkReceipt(ctx, path, keys)
	if err == nil {
		a.result(verification{Valid: true, Receipt: &r}, func() {
			a.stdout.linef("%s: the receipt is unchanged, and signed with the trusted key %s.\n", a.stdout.paint(green, "Valid"), plain(r.KeyID))
			a.stdout.facts(a.receiptFacts(a.stdout, r))
		})
		return nil
	}
	reason := "unreadable"
	switch {
	case errors.Is(err, receipt.ErrTampered):
		reason = "tampered"
	case errors.Is(err, receipt.ErrUntrusted):
		reason, err = "untrusted", fmt.Errorf("%w. Get longrein.pub from the home of the server that signed it, and name it with --key", err)
	case errors.Is(err, receipt.ErrNotReceipt):
		reason, err = "not_a_receipt", fmt.Errorf(`%w. Save one with "longrein receipt ID > FILE"`, err)
	}
	a.result(verification{Reason: reason, Error: err.Error()}, func() {})
	return err
}

func (a *app) checkReceipt(ctx context.Context, path string, keys []string) (api.Receipt, error) {
	trusted, err := a.trustedKeys(keys)
	if err != nil {
		return api.Receipt{}, err
	}
	input, err := a.open(ctx, path)
	if err != nil {
		return api.Receipt{}, err
	}
	defer input.Close()
	data, err := io.ReadAll(io.LimitReader(input, maxReceiptBytes+1))
	if err != nil {
		return api.Receipt{}, err
	}
	if len(data) > maxReceiptBytes {
		return api.Receipt{}, fmt.Errorf("%w: it is over %d MiB", receipt.ErrNotReceipt, maxReceiptBytes>>20)
	}
	return receipt.Verify(data, trusted)
}

func (a *app) trustedKeys(given []string) (keys []ed25519.PublicKey, err error) {
	if len(given) == 0 {
		keys, err = receipt.ReadKeys(a.home.PublicKeys())
		if errors.Is(err, fs.ErrNotExist) {
			return nil, nil
		}
		return keys, err
	}
	for _, value := range given {
		if key, err := receipt.ParseKey(value); err == nil {
			keys = append(keys, key)
			continue
		}
		listed, err := receipt.ReadKeys(value)
		if err != nil {
			return nil, fmt.Errorf("--key takes a public key in base64, or a file of them: %w", err)
		}
		keys = append(keys, listed...)
	}
	return keys, nil
}
