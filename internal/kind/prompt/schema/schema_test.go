package schema

import (
	"fmt"
	"strings"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

const tree = `{"type": "object", "properties": {"below": {"type": "array", "items": {"$ref": "#"}}}, "required": ["below"]}`

const misspelled = `{"type": "object", "properties": {"label": {"type": "string"}}, "required": ["lable"]}`

func TestSchemasThatAreRefused(t *testing.T) {
	doubling := `"d0": {"type": "string"}`
	for i := range 40 {
		doubling += fmt.Sprintf(`, "d%d": {"allOf": [{"$ref": "#/$defs/d%d"}, {"$ref": "#/$defs/d%[2]d"}]}`, i+1, i)
	}
	for _, test := range []struct{ schema, provider, want string }{
		{`{"label": "string"}`, "", "says nothing of an answer's shape"},
		{`{"type": "object", "properties": {"a": {"type": "text"}}}`, "", `type "text" at #/properties/a`},
		{`{"type": "object", "required": "a"}`, "", `"required" cannot take that JSON string`},
		{`{"type": "string", "pattern": "("}`, "", "not a valid JSON Schema"},
		{`{"$ref": "file:///other.json"}`, "", "no file or URL"},
		{`{"type": "object", "$defs": {"a": {"$REF": "http://127.0.0.1:1/"}}}`, "", "no file or URL"},
		{`{"$ref": "#/$defs/none"}`, "", "no part of it"},
		{`{"$ref": "#"}`, "", "circle"},
		{`{"$ref": "#/$defs/d40", "$defs": {` + doubling + `}}`, "", "multiply"},
		{misspelled, "anthropic", `Did you mean "label"`},
		{misspelled, "openai", `Did you mean "label"`},
		{misspelled, "gemini", `Did you mean "label"`},
		{`{"properties": {"a": {"properties": {"b": {"type": "string"}}}}, "required": ["b"]}`, "anthropic", `requires "b"`},
		{tree, "anthropic", "recursive"},
		{`{"type": "object", "additionalProperties": {"type": "string"}}`, "anthropic", "keys it does not list"},
		{`{"type": "array", "items": {"type": "string"}}`, "openai", "at its top"},
	} {
		s, err := Compile([]byte(test.schema))
		if err == nil {
			_, err = s.For(test.provider)
		}
		if !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("%.80s: %v, want %q", test.schema, err, test.want)
		}
	}
}

func TestLimitThatAProviderLacksIsStillChecked(t *testing.T) {
	s := testkit.Must(Compile([]byte(`{"$schema": "http://json-schema.org/draft-04/schema#", "type": "object",
		"properties": {"why": {"type": "string"}, "score": {"type": "integer", "maximum": 5}}, "required": ["score"]}`)))
	testkit.Equal(t, "for Anthropic", string(testkit.Must(s.For("anthropic")).Schema),
		`{"type":"object","properties":{"why":{"type":"string"},"score":{"type":"integer","description":"(maximum: 5)"}},"required":["score"],"additionalProperties":false}`)
	testkit.Equal(t, "strict at OpenAI, with an optional field", testkit.Must(s.For("openai")).Strict, false)
	testkit.Equal(t, "the fields", fmt.Sprint(s.Fields()), "[why score]")
	for answer, want := range map[string]string{`{"score": 5}`: "<nil>", `{"score": 6}`: "at /properties/score: maximum", `{}`: "required", `Sure! {}`: "not JSON"} {
		if err := s.Check(answer); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: %v, want %q", answer, err, want)
		}
	}
}

func TestRecursiveSchemaIsCheckedInBoundedTime(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat(`{"below": [`, depth) + strings.Repeat("]}", depth) }
	testkit.Equal(t, "a tree", testkit.Must(Compile([]byte(tree))).Check(nested(20)), nil)
	doubling := testkit.Must(Compile([]byte(`{"allOf": [` + tree + `, ` + tree + `]}`)))
	testkit.Equal(t, "one that doubles at each level", fmt.Sprint(doubling.Check(nested(30))), "it is nested too deep to be checked")
}

func TestStrictModeGetsTypesAndKeepsDescriptions(t *testing.T) {
	s := testkit.Must(Compile([]byte(`{"properties":{"a":{"enum":["x",null]},"b":{"const":1},"c":{"$ref":"#/$defs/c","description":"Why"}},
		"required":["a","b","c"],"$defs":{"c":{"enum":["y"]}}}`)))
	format := testkit.Must(s.For("openai"))
	testkit.Equal(t, "strict", format.Strict, true)
	testkit.Equal(t, "the schema", string(format.Schema), `{"properties":{"a":{"enum":["x",null],"type":["string","null"]},"b":{"const":1,"type":"number"},`+
		`"c":{"anyOf":[{"$ref":"#/$defs/c"}],"description":"Why"}},"required":["a","b","c"],"$defs":{"c":{"enum":["y"],"type":"string"}},"type":"object","additionalProperties":false}`)
}

func TestValueInAnotherLetterCaseGetsTheSchemasSpelling(t *testing.T) {
	s := testkit.Must(Compile([]byte(`{"type": "object", "$defs": {"label": {"enum": ["bug", "it", "IT"]}}, "properties": {
		"label": {"$ref": "#/$defs/label"}, "more": {"items": {"anyOf": [{"$ref": "#/$defs/label"}, {"const": "Été"}]}},
		"free": {"anyOf": [{"const": "bug"}, {"type": "string"}]}}}`)))
	for answer, want := range map[string]string{
		`{"label": "bug"}`: `{"label": "bug"}`,
		` {"why": "Bug", "n": 1.50, "label": "Bug", "free": "Bug"}`: `{"why":"Bug","n":1.50,"label":"bug","free":"Bug"}`,
		`{"more": ["BUG", "IT", "été"]}`:                            `{"more":["bug","IT","Été"]}`,
		`{"label": "It"}`:                                           "no fit",
		`{"label": "bugs"}`:                                         "no fit",
	} {
		got, err := s.Fit(answer)
		if err != nil {
			got = "no fit"
		}
		testkit.Equal(t, answer, got, want)
	}
}
