package cli

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/receipt"
	"github.com/longrein/longrein/internal/testkit"
)

func TestVerifyTakesWhatIsPrinted(t *testing.T) {
	signer := testkit.Must(receipt.NewSigner(make([]byte, receipt.SeedSize)))
	signed := testkit.Must(signer.Sign(api.Receipt{Status: api.Completed, Kind: "a\u202eb", Stop: &api.Stop{}, Usage: &api.ReceiptUsage{}}))
	ours, stranger := home.Dir(t.TempDir()), home.Dir(filepath.Join(t.TempDir(), "none"))
	if err := receipt.Trust(ours, signer.PublicKey()); err != nil {
		t.Fatal(err)
	}
	for _, asJSON := range []bool{false, true} {
		printed := printedReceipt(signed, asJSON)
		for _, test := range []struct {
			home  home.Dir
			input string
			flags []string
			code  int
			want  string
		}{
			{ours, printed, nil, 0, "unknown in, unknown out"},
			{ours, printed, []string{"--json"}, 0, `"valid":true`},
			{ours, strings.Replace(printed, "completed", "failed", 1), []string{"--json"}, 1, `"reason":"tampered"`},
			{ours, "hello", []string{"--json"}, 1, `"reason":"not_a_receipt"`},
			{stranger, printed, nil, 1, "not trusted"},
			{stranger, printed, []string{"--key", ours.PublicKeys()}, 0, "Valid"},
			{stranger, printed, []string{"--key", receipt.EncodeKey(signer.PublicKey())}, 0, "Valid"},
			{ours, printed, []string{"--key", stranger.PublicKeys()}, 1, "--key takes"},
		} {
			t.Setenv(home.Env, string(test.home))
			var said strings.Builder
			code := Main(append([]string{"verify", "-"}, test.flags...), strings.NewReader(test.input), &said, &said)
			if code != test.code || !strings.Contains(said.String(), test.want) {
				t.Errorf("%v: exit %d, want %d and %q in:\n%s", test.flags, code, test.code, test.want, &said)
			}
		}
	}
	if testkit.Exists(string(stranger)) {
		t.Error("verify made a home")
	}
}

func printedReceipt(signed json.RawMessage, asJSON bool) string {
	var printed strings.Builder
	a := &app{stdout: newStream(&printed), stderr: newStream(&printed), json: asJSON}
	a.printReceipt(signed)
	return printed.String()
}
