package schema

import (
	"encoding/json"
	"testing"
)

func FuzzAnySchemaIsRefusedOrCanBeUsed(f *testing.F) {
	f.Add(`{"type":"object","properties":{"a":{"enum":["Bug",1]},"b":{"type":"array","prefixItems":[{"const":"X"}],"items":{"maximum":3}}},"required":["a"]}`, `{"a":"bug","b":["x",2]}`)
	f.Add(`{"$ref":"#/$defs/n","$defs":{"n":{"anyOf":[{"type":"null"},{"type":"object","properties":{"next":{"$ref":"#"}}}]}}}`, `{"next":{"next":null}}`)
	f.Add(`{"$schema":"draft-07","type":["object","string"],"patternProperties":{"^a":true},"additionalProperties":false,"allOf":[{"not":{"pattern":"b"}}]}`, `"a"`)
	f.Add(`{"properties":{"a":null},"anyOf":[null],"items":[null],"$defs":{"b":null}}`, `{"a":[1]}`)
	f.Fuzz(func(t *testing.T, text, answer string) {
		s, err := compile(json.RawMessage(text))
		if err != nil {
			return
		}
		s.Fields()
		for _, provider := range []string{"anthropic", "openai", "gemini", "ollama"} {
			if format, err := s.For(provider); err == nil {
				if _, err := json.Marshal(format.Schema); err != nil {
					t.Errorf("it cannot be sent to %s: %v", provider, err)
				}
			}
		}
		if fitted, err := s.Fit(answer); err == nil && s.Check(fitted) != nil || err != nil && fitted != answer {
			t.Errorf("the answer became %s, with %v", fitted, err)
		}
	})
}
