package receipt

import (
	"bytes"
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/longrein/longrein/internal/files/durable"
	"github.com/longrein/longrein/internal/install/home"
)

// KeyID returns the short name of a key.
func KeyID(key ed25519.PublicKey) string {
	sum := sha256.Sum256(key)
	return hex.EncodeToString(sum[:8])
}

// EncodeKey writes a key as [ParseKey] reads it.
func EncodeKey(key ed25519.PublicKey) string { return base64.StdEncoding.EncodeToString(key) }

// ParseKey reads a public key in base64.
func ParseKey(text string) (ed25519.PublicKey, error) {
	key, err := base64.StdEncoding.DecodeString(strings.TrimSpace(text))
	if err != nil || len(key) != ed25519.PublicKeySize {
		return nil, errors.New("not a public key, which is 44 characters of base64")
	}
	return key, nil
}

// ReadKeys reads a file with a public key on each line.
func ReadKeys(path string) (keys []ed25519.PublicKey, err error) {
	data, err := os.ReadFile(path)
	if err == nil {
		data, err = utf8Text(data)
	}
	if err != nil {
		return nil, err
	}
	for i, line := range strings.Split(string(data), "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		key, err := ParseKey(line)
		if err != nil {
			return nil, fmt.Errorf("%s, line %d: %w", path, i+1, err)
		}
		keys = append(keys, key)
	}
	return keys, nil
}

// Trust adds a key to those that a home trusts, unless it is there. Earlier keys
// stay, so that their receipts still verify. The caller must be the home's daemon.
func Trust(dir home.Dir, key ed25519.PublicKey) error {
	keys, err := ReadKeys(dir.PublicKeys())
	if err != nil && !errors.Is(err, fs.ErrNotExist) || holds(keys, key) {
		return err
	}
	var text bytes.Buffer
	for _, key := range append(keys, key) {
		text.WriteString(EncodeKey(key) + "\n")
	}
	return durable.Replace(dir.PublicKeys(), text.Bytes())
}

func holds(keys []ed25519.PublicKey, key ed25519.PublicKey) bool {
	return slices.ContainsFunc(keys, func(other ed25519.PublicKey) bool { return key.Equal(other) })
}

// utf8Text reads a file by its byte order mark, as Windows tools write one.
func utf8Text(data []byte) ([]byte, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return data, err
}
