package schema

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/kind/prompt/provider"
	"github.com/longrein/longrein/internal/text/suggest"
)

// For returns the schema as a provider's structured output, or says why that provider cannot take it. A limit that
// the provider would refuse, such as a minimum, becomes part of a description: [Schema.Check] still enforces it.
func (s *Schema) For(providerName string) (*provider.Format, error) {
	if known, ok := s.sent.Load(providerName); ok {
		return known.(*provider.Format), nil
	}
	format := &provider.Format{Schema: json.RawMessage(s.root.Raw)}
	switch providerName {
	case config.Anthropic.Name:
		if err := s.checkForAnthropic(); err != nil {
			return nil, err
		}
		format.Schema = json.RawMessage(dialect{takes: anthropicTakes}.rewrite(s.root))
	case config.OpenAI.Name:
		if field(s.root, "type").Str != "object" && impliedType(s.root) != `"object"` || hasAny(s.root, "anyOf", "oneOf", "allOf", "enum", "not") {
			return nil, errors.New(`must have "type": "object" at its top for OpenAI, and no choice there. Make the answer a property of one`)
		}
		format.Strict = !slices.ContainsFunc(parts(s.root), tooLooseForOpenAI)
		if format.Strict {
			format.Schema = json.RawMessage(dialect{takes: openAITakes, needsType: true}.rewrite(s.root))
		}
	}
	if err := checkRequired(gjson.ParseBytes(format.Schema)); err != nil {
		return nil, err
	}
	s.sent.Store(providerName, format)
	return format, nil
}

// checkRequired refuses a schema, as it is sent, that requires a property which an object cannot have, or which nothing describes.
func checkRequired(sent gjson.Result) error {
	all := parts(sent)
	described := map[string]bool{}
	for _, part := range all {
		for _, name := range propertyNames(part) {
			described[name] = true
		}
	}
	for _, part := range all {
		names := propertyNames(part)
		others := field(part, "additionalProperties")
		closed := others.Exists() && others.Type == gjson.False
		for _, required := range field(part, "required").Array() {
			unknown := names != nil && !others.Exists() && !described[required.Str]
			if (closed || unknown) && !slices.Contains(names, required.Str) && !hasAny(part, "patternProperties") {
				return fmt.Errorf("requires %.60q, which is not among that object's properties. %sAdd it there, or mend its name", required.Str, suggest.Nearest(required.Str, names))
			}
		}
	}
	return nil
}

func (s *Schema) checkForAnthropic() error {
	if s.recursive(s.root, map[string]bool{}) {
		return errors.New("is recursive, which Anthropic does not take. Write out as many levels as are needed")
	}
	for _, part := range parts(s.root) {
		values := append(field(part, "enum").Array(), field(part, "const"))
		switch {
		case isMap(part):
			return errors.New("has an object whose keys it does not list, which Anthropic would leave empty. List its properties, or make it a list of pairs")
		case slices.ContainsFunc(values, func(value gjson.Result) bool { return value.Type == gjson.JSON }):
			return errors.New("has an object or a list in an enum or const, which Anthropic does not take. Use strings or numbers there")
		case hasAny(part, "anyOf", "oneOf") && hasAny(part, "type", "properties"):
			return errors.New("has anyOf or oneOf beside type or properties, which Anthropic does not take. Move those into each choice")
		}
	}
	return nil
}

// tooLooseForOpenAI reports whether a part rules out strict mode, without which OpenAI takes the schema as advice.
func tooLooseForOpenAI(part gjson.Result) bool {
	required := field(part, "required").Array()
	for name := range field(part, "properties").ForEach {
		if !slices.ContainsFunc(required, func(r gjson.Result) bool { return r.Str == name.Str }) {
			return true
		}
	}
	listOfAnything := field(part, "type").Str == "array" && !field(part, "items").IsObject()
	ofAnyType := !hasAny(part, "type", "anyOf", "oneOf", "$ref") && impliedType(part) == ""
	return isMap(part) || listOfAnything || hasAny(part, "allOf") || ofAnyType
}

// bothTake reports whether Anthropic and OpenAI both enforce a keyword.
func bothTake(keyword string, value gjson.Result) bool {
	if keyword == "format" {
		return slices.Contains([]string{"date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid"}, value.Str)
	}
	return slices.Contains([]string{"type", "title", "properties", "required", "items", "enum", "const", "anyOf", "$ref", "$defs", "definitions"}, keyword)
}

func anthropicTakes(keyword string, value gjson.Result) bool {
	switch keyword {
	case "minItems":
		return value.Int() <= 1
	case "pattern":
		return !strings.Contains(strings.ToLower(value.Str), `\b`)
	}
	return bothTake(keyword, value) || keyword == "allOf" || keyword == "default"
}

func openAITakes(keyword string, value gjson.Result) bool {
	limits := []string{"pattern", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "minItems", "maxItems"}
	return bothTake(keyword, value) || slices.Contains(limits, keyword)
}

// dialect is the part of JSON Schema that a provider takes.
type dialect struct {
	takes     func(keyword string, value gjson.Result) bool
	needsType bool // even where other keywords imply it
}

// rewrite returns a schema with only the keywords that a provider takes, and with every object closed to other keys.
func (d dialect) rewrite(schema gjson.Result) string {
	if schema.IsArray() {
		var items []string
		for _, item := range schema.ForEach {
			items = append(items, d.rewrite(item))
		}
		return "[" + strings.Join(items, ",") + "]"
	}
	if !schema.IsObject() {
		return schema.Raw
	}
	var kept, described []string
	onlyRefers := hasAny(schema, "$ref") // Nothing but definitions may stand beside a reference.
	for key, value := range schema.ForEach {
		keyword := strings.Replace(key.Str, "oneOf", "anyOf", 1)
		switch {
		case keyword == "$ref", onlyRefers && (keyword == "type" || keyword == "title"):
		case keyword == "description":
			described = slices.Insert(described, 0, value.Str)
		case slices.Contains([]string{"$schema", "$id", "$comment", "additionalProperties"}, keyword):
		case !d.takes(keyword, value), onlyRefers && keyword != "$defs" && keyword != "definitions":
			described = append(described, "("+keyword+": "+value.Raw+")")
		case holdsNamed(keyword):
			var named []string
			for name, inner := range value.ForEach {
				named = append(named, name.Raw+":"+d.rewrite(inner))
			}
			kept = append(kept, key.Raw+":{"+strings.Join(named, ",")+"}")
		case holdsSchemas(keyword):
			kept = append(kept, `"`+keyword+`":`+d.rewrite(value))
		default:
			kept = append(kept, key.Raw+":"+value.Raw)
		}
	}
	reference := `"$ref":` + field(schema, "$ref").Raw
	switch implied := impliedType(schema); {
	case onlyRefers && described != nil: // A choice of one may have a description.
		kept = append(kept, `"anyOf":[{`+reference+"}]")
	case onlyRefers:
		kept = append(kept, reference)
	case d.needsType && implied != "":
		kept = append(kept, `"type":`+implied)
	}
	if described != nil {
		kept = append(kept, `"description":`+string(gjson.AppendJSONString(nil, strings.Join(described, " "))))
	}
	if describesObject(schema) && !onlyRefers {
		kept = append(kept, `"additionalProperties":false`)
	}
	return "{" + strings.Join(kept, ",") + "}"
}
