package fetch

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/longrein/longrein/internal/netx/guard"
)

// MaxURLChars is the longest that an address may be.
const MaxURLChars = 2048

// trackers are the parameters, besides utm_*, that say only how a visitor came.
// Names that some sites give a meaning, such as ref and source, are not here.
var trackers = []string{
	"_ga", "_gl", "_hsenc", "_hsmi", "dclid", "fbclid", "gad_source", "gbraid", "gclid", "gclsrc", "igshid", "li_fat_id",
	"mc_cid", "mc_eid", "mkt_tok", "msclkid", "oly_anon_id", "oly_enc_id", "srsltid", "ttclid", "twclid", "vero_id", "wbraid", "yclid",
}

// Canonical gives the one spelling of a web address, which it leaves unchanged.
// What remains of the query keeps its order, as a signature may depend on it.
// The code of its failure is [CodeUnsupportedInput].
func Canonical(raw string) (string, error) {
	raw = strings.TrimSpace(raw)
	if utf8.RuneCountInString(raw) > MaxURLChars {
		return "", tooLong()
	}
	raw, _, _ = strings.Cut(raw, "#")
	u, err := url.Parse(raw)
	if err != nil || !isWeb(u) {
		return "", notAnAddress()
	}
	if u.User != nil {
		return "", fail(CodeUnsupportedInput, "The address holds a user name or a password, which would be stored with it. Remove that, or send the document as a file.")
	}

	host := guard.ASCIIHost(u.Hostname())
	if strings.Contains(host, ":") {
		host = "[" + host + "]"
	}
	if u.Port() != "" {
		port, err := strconv.ParseUint(u.Port(), 10, 16)
		if err != nil || port == 0 {
			return "", fail(CodeUnsupportedInput, "The address has a port that is not between 1 and 65535.")
		}
		if usual := u.Scheme == "http" && port == 80 || u.Scheme == "https" && port == 443; !usual {
			host += ":" + strconv.FormatUint(port, 10)
		}
	}
	u.Host, u.RawQuery, u.ForceQuery = host, cleanQuery(u.RawQuery), false
	if u.Path == "" {
		u.Path = "/"
	}
	canonical := u.String()
	if len(canonical) > MaxURLChars {
		return "", tooLong()
	}
	if _, err := url.Parse(canonical); err != nil {
		return "", notAnAddress()
	}
	return canonical, nil
}

func isWeb(u *url.URL) bool {
	return (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != ""
}

// cleanQuery drops the trackers, and escapes what a browser's address bar shows
// unescaped but a request line cannot hold.
func cleanQuery(query string) string {
	kept := slices.DeleteFunc(strings.Split(query, "&"), func(pair string) bool {
		name, _, _ := strings.Cut(strings.ToLower(pair), "=")
		return pair == "" || strings.HasPrefix(name, "utm_") || slices.Contains(trackers, name)
	})
	var clean []byte
	for _, b := range []byte(strings.Join(kept, "&")) {
		if b > '~' || strings.IndexByte(` "<>`, b) >= 0 {
			clean = fmt.Appendf(clean, "%%%02X", b)
		} else {
			clean = append(clean, b)
		}
	}
	return string(clean)
}

func notAnAddress() error {
	return fail(CodeUnsupportedInput, "That is not a web address. Give a whole one, starting with https:// or http://.")
}

func tooLong() error {
	return fail(CodeUnsupportedInput, "The address is over %d characters long. Give a shorter one, or send the document as a file.", MaxURLChars)
}
