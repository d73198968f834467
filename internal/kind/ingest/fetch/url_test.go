package fetch

import (
	"strings"
	"testing"
)

func TestCanonical(t *testing.T) {
	for raw, want := range map[string]string{
		" \tHTTPS://Example.COM:443/A/b?x=1#part\r\n":                 "https://example.com/A/b?x=1",
		"http://example.com:80":                                       "http://example.com/",
		"http://example.com:443/":                                     "http://example.com:443/",
		"https://example.com:/?":                                      "https://example.com/",
		"https://example.com:08443/":                                  "https://example.com:8443/",
		"https://example.com/?z=1&UTM_Source=a&fbclid=b&a=%2f&&ref=c": "https://example.com/?z=1&a=%2f&ref=c",
		"https://example.com/p?utm_medium=a&gclid":                    "https://example.com/p",
		"https://example.com/a b/é?q=a b&é":                           "https://example.com/a%20b/%C3%A9?q=a%20b&%C3%A9",
		"https://example.com/a%2Fb#100%":                              "https://example.com/a%2Fb",
		"https://BÜCHER.example/":                                     "https://xn--bcher-kva.example/",
		"http://[2001:DB8::1]:80/":                                    "http://[2001:db8::1]/",
	} {
		if got, err := Canonical(raw); got != want || err != nil {
			t.Errorf("Canonical(%q) = %q, %v; want %q", raw, got, err, want)
		}
	}
}

func TestCanonicalRefuses(t *testing.T) {
	const site = "https://example.com/"
	longest := site + strings.Repeat("a", MaxURLChars-len(site))
	if _, err := Canonical(longest); err != nil {
		t.Errorf("an address at the limit: %v", err)
	}
	for _, raw := range []string{
		"", "example.com/page", "/page", "https://", "https:page", "ftp://example.com/", "file:///notes.txt", "javascript:alert(1)",
		"https://me:secret@example.com/", "https://secret@example.com/", "https://example.com:0/", "https://example.com:70000/",
		"https://example.com/a\nb", "https://exa mple.com/", longest + "a", site + strings.Repeat("é", 400),
	} {
		_, err := Canonical(raw)
		if message := wantFailure(t, err, CodeUnsupportedInput, false); strings.Contains(message, "secret") {
			t.Errorf("the message holds the password: %s", message)
		}
	}
}

func FuzzCanonicalIsStable(f *testing.F) {
	for _, seed := range []string{"HTTP://Example.com:80/a b?utm_x=1&é#x", "https://[::1]:8/%2f", "http://bücher.example"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, raw string) {
		once, err := Canonical(raw)
		if err != nil {
			return
		}
		if twice, err := Canonical(once); twice != once {
			t.Errorf("%q gave %q, and then %q, %v", raw, once, twice, err)
		}
	})
}
