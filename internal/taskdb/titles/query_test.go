package titles

import "testing"

func TestWhatASearchMatches(t *testing.T) {
	const shortID, name = "3f9c1a7e", "Nightly"
	for _, test := range []struct {
		search, title string
		want          bool
	}{
		{"modulo", "Arregla el Módulo", true},
		{"MÓDULO el", "Arregla el modulo", true},
		{"mo\u0301dulo", "Módulo", true},
		{"strasse", "Große Straße", true},
		{"lodz", "Łódź", true},
		{"ΟΔΟΣ", "οδός", true},
		{"100%", "100 of it", false},
		{"か", "が", false},
		{"nightly tests", "Run the tests", true},
		{"night", "Run the tests", false},
		{"3F9C1A7E-0000-4000-8000-000000000000", "Run the tests", true},
		{"3f9c", "Run the tests", false},
	} {
		q := Parse(test.search)
		indexed := list{lines: []byte("00000000\t\tother\n" + shortID + "\tnightly\t" + fold(test.title) + "\n")}
		if got, found := q.Matches(shortID, name, test.title), len(indexed.find(q, 5)) == 1; got != test.want || found != test.want {
			t.Errorf("%q matches %q: %t, and in the index: %t; want %t", test.search, test.title, got, found, test.want)
		}
	}
}
