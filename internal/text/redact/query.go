package redact

import (
	"net/url"
	"strings"
)

// public is the one parameter of a gateway's query that is known to be no secret.
const public = "api-version="

// Query masks whatever in a URL's query may be a secret.
func Query(query string) string {
	pairs := strings.Split(query, "&")
	for i, pair := range pairs {
		if !strings.HasPrefix(pair, public) {
			pairs[i] = mask // Its name too: a token may stand alone, and end in "=".
		}
	}
	return strings.Join(pairs, "&")
}

// QuerySecrets lists what [Query] masks, for [Values], in each form that a server may quote.
func QuerySecrets(query string) (secrets []string) {
	for pair := range strings.SplitSeq(query, "&") {
		if strings.HasPrefix(pair, public) {
			continue
		}
		_, value, _ := strings.Cut(pair, "=")
		decoded, _ := url.QueryUnescape(value) // One that cannot be decoded is quoted as it is.
		secrets = append(secrets, pair, value, decoded, url.QueryEscape(decoded))
	}
	return secrets
}
