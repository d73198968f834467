package hyphen

import (
	"strings"
	"testing"
)

func TestMend(t *testing.T) {
	for name, tt := range map[string]struct{ text, want string }{
		"a word":                           {"the tank needs mainte|nance", "the tank needs maintenance"},
		"a word whose halves are words":    {"more in|formation about the car|pet", "more information about the carpet"},
		"two words":                        {"the har|bour has a third|party flag", "the harbour has a third-party flag"},
		"numbers, codes and names":         {"the har|bour has 10|20 of AB|CD for non|Latin text", "the harbour has 10-20 of AB-CD for non-Latin text"},
		"a word in capitals":               {"the MAINTE|NANCE hatch", "the MAINTENANCE hatch"},
		"the document's own spelling":      {"they re|sign the form, and re-sign it", "they re-sign the form, and re-sign it"},
		"a rare word where none is split":  {"start the kube|proxy service", "start the kube-proxy service"},
		"a rare word where some are split": {"the har|bour has cyano|bacteria", "the harbour has cyanobacteria"},
		"an address, and one letter":       {"the har|bour has https://example.com/car|pet and e|mail", "the harbour has https://example.com/car-pet and e-mail"},
		"part of an option":                {"the har|bour takes --kube|proxy", "the harbour takes --kube-proxy"},
		"a hyphen that waits for its word": {"the pre| and post-war years", "the pre- and post-war years"},
		"another language":                 {"Wir hat|ten keine Wartungs|arbeiten, nur eine E|Mail", "Wir hatten keine Wartungsarbeiten, nur eine E-Mail"},
	} {
		pages := []string{strings.NewReplacer("| ", Mark, "|", Mark).Replace(tt.text)}
		Mend(pages)
		if pages[0] != tt.want {
			t.Errorf("%s: got %q", name, pages[0])
		}
	}
}
