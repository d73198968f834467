package receipt

import (
	"bytes"
	"crypto/ed25519"
	"encoding/json"
	"errors"
	"regexp"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/testkit"
)

func signerOf(b byte) *Signer { return testkit.Must(NewSigner(bytes.Repeat([]byte{b}, SeedSize))) }

func sample(s *Signer) string {
	return string(testkit.Must(s.Sign(api.Receipt{
		TaskID: "t", Kind: api.KindPrompt, Attempt: 1, Status: api.Cancelled, FinishedAt: time.Unix(1e9, 5).UTC(),
		Output: api.ReceiptOutput{AnswerSHA256: HashAnswer("hi")},
		Stop:   &api.Stop{By: "Zoë <z&z>", Was: api.Running},
		Usage:  &api.ReceiptUsage{Calls: []api.ReceiptCall{{Model: "m", CostUSD: new(0.00000025)}}, Carbon: &api.ReceiptCarbon{Grams: 0.5}},
	})))
}

func TestVerify(t *testing.T) {
	signer := signerOf(1)
	signed := sample(signer)
	var tree any
	if err := json.Unmarshal([]byte(signed), &tree); err != nil {
		t.Fatal(err)
	}
	sorted := string(testkit.Must(json.MarshalIndent(tree, "", "\t")))
	swap := func(old, with string) string { return strings.Replace(signed, old, with, 1) }
	for _, test := range []struct {
		name, data string
		want       error
	}{
		{"bare", signed, nil},
		{"reply", `{"receipt":` + signed + `}`, nil},
		{"output file", `{"taskId":"t","result":"hi","receipt":` + signed + `}`, nil},
		{"sorted, with CRLF and a mark", "\ufeff" + strings.ReplaceAll(sorted, "\n", "\r\n"), nil},
		{"UTF-16", testkit.Must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(signed)), nil},
		{"number and string spelled otherwise", strings.NewReplacer("2.5e-7", "0.000000250", "ë", `\u00eb`).Replace(signed), nil},
		{"output file with another answer", `{"taskId":"t","result":"i","receipt":` + signed + `}`, ErrTampered},
		{"output file of another task", `{"taskId":"u","result":"hi","receipt":` + signed + `}`, ErrTampered},
		{"output file with no answer", `{"taskId":"t","receipt":` + signed + `}`, ErrTampered},
		{"added", swap(`{`, `{"paid":true,`), ErrTampered},
		{"added null, deep down", swap(`"grams"`, `"x":null,"grams"`), ErrTampered},
		{"added beside the receipt", `{"status":"completed","receipt":` + signed + `}`, ErrTampered},
		{"the original hidden in a forgery", swap(`"attempt":1`, `"attempt":2,"receipt":`+signed), ErrTampered},
		{"null removed", swap(`"error_code":null,`, ``), ErrTampered},
		{"name in another case", swap(`"status"`, `"Status"`), ErrTampered},
		{"duplicated", swap(`{`, `{"status":"completed",`), ErrTampered},
		{"duplicated receipt", `{"receipt":{},"receipt":` + signed + `}`, ErrTampered},
		{"signature spelled otherwise", swap(`"signature":"`, `"signature":"\n`), ErrTampered},
		{"signature removed", regexp.MustCompile(`,"signature":"[^"]*"`).ReplaceAllString(signed, ""), ErrTampered},
		{"another signer", sample(signerOf(2)), ErrUntrusted},
		{"two receipts", signed + signed, ErrNotReceipt},
		{"empty", "", ErrNotReceipt},
		{"array", "[]", ErrNotReceipt},
		{"no receipt in the reply", `{"receipt":null}`, ErrNotReceipt},
	} {
		got, err := Verify([]byte(test.data), []ed25519.PublicKey{signer.PublicKey()})
		if !errors.Is(err, test.want) || err == nil && got.Status != api.Cancelled {
			t.Errorf("%s: got %v, want %v", test.name, err, test.want)
		}
	}
}

func TestEveryByteIsSigned(t *testing.T) {
	signer := signerOf(1)
	signed := sample(signer)
	for i := range len(signed) {
		changed := []byte(signed)
		changed[i] ^= 1
		if _, err := Verify(changed, []ed25519.PublicKey{signer.PublicKey()}); err == nil {
			t.Errorf("byte %d can be changed: %s", i, changed)
		}
	}
}

func TestTrustKeepsEachKeyOnce(t *testing.T) {
	dir, first, second := home.Dir(t.TempDir()), signerOf(1).PublicKey(), signerOf(2).PublicKey()
	err := errors.Join(Trust(dir, first), Trust(dir, second), Trust(dir, first))
	if got, want := testkit.ReadFile(dir.PublicKeys()), EncodeKey(first)+"\n"+EncodeKey(second)+"\n"; err != nil || got != want {
		t.Errorf("got %q (%v), want %q", got, err, want)
	}
}

func TestHashInputIsOfCanonicalJSON(t *testing.T) {
	const want = "43258cff783fe7036d8a43033f830adfc60ec037382473548ac742b888292777" // of {"a":1,"b":2}
	if got, err := HashInput(json.RawMessage(`{ "b": 2.0, "a": 1 }`)); got != want {
		t.Errorf("got %s (%v)", got, err)
	}
}
