// Package schema checks answers against a JSON Schema, and fits that schema to what each provider takes.
package schema

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/tidwall/gjson"

	"github.com/longrein/longrein/internal/task"
)

const (
	maxBytes = 64 << 10
	maxDepth = 64
	// usualDepth is how deep an answer must be able to go.
	usualDepth   = 6
	maxComplaint = 300
)

// Schema is a JSON Schema that refers to nothing outside itself. It is safe for concurrent use.
type Schema struct {
	root     gjson.Result
	graph    graph
	resolved *jsonschema.Resolved
	sent     sync.Map // what [Schema.For] has returned, by provider
	fits     sync.Map // what the graph has said, by depth

	formatsByPattern map[string]string
	fractions        []fraction
	// checking is held while the fractions hold the numbers of one answer.
	checking sync.Mutex
}

// recent keeps a group's rows from each compiling the same schema.
var recent struct {
	sync.Mutex

	byText map[string]*Schema
}

// Compile reads a schema. Its error says what is wrong with it.
func Compile(text json.RawMessage) (*Schema, error) {
	const kept = 16
	recent.Lock()
	s := recent.byText[string(text)]
	recent.Unlock()
	if s != nil {
		return s, nil
	}
	s, err := compile(text)
	if err != nil {
		return nil, err
	}
	recent.Lock()
	defer recent.Unlock()
	if recent.byText == nil || len(recent.byText) == kept {
		recent.byText = map[string]*Schema{}
	}
	recent.byText[string(text)] = s
	return s, nil
}

func compile(text json.RawMessage) (_ *Schema, err error) {
	if len(text) > maxBytes {
		return nil, errors.New("is over 64 KiB; give a smaller one")
	}
	var document any
	if err := json.Unmarshal(text, &document); err != nil {
		return nil, fmt.Errorf("is not JSON: %w", err)
	}
	s := &Schema{root: gjson.ParseBytes(text), formatsByPattern: map[string]string{}}
	if depth(document) > maxDepth {
		return nil, fmt.Errorf("is nested more than %d deep; give a flatter one", maxDepth)
	}
	if !s.root.IsObject() || !hasAny(s.root, "type", "properties", "enum", "const", "anyOf", "oneOf", "allOf", "$ref") {
		return nil, errors.New(`says nothing of an answer's shape. Give a JSON Schema, such as {"type": "object", "properties": {"label": {"type": "string"}}, "required": ["label"]}`)
	}
	var root jsonschema.Schema
	if err := json.Unmarshal(text, &root); err != nil {
		return nil, errors.New("is not a valid JSON Schema: " + wrongKeyword(err))
	}
	s.graph, err = newGraph(&root)
	if err != nil {
		return nil, err
	}
	if !s.graph.fits(usualDepth) {
		return nil, errors.New("has references that go round in a circle, or that multiply; give a simpler one")
	}
	for _, part := range s.graph {
		s.restateFormat(part)
		s.restateMultipleOf(part)
	}
	// The library knows two drafts by name. Each takes what is usual in those before it.
	if strings.Contains(root.Schema, "draft-0") {
		root.Schema = "http://json-schema.org/draft-07/schema#"
	} else {
		root.Schema = ""
	}
	s.resolved, err = root.Resolve(nil) // With no loader, it reads nothing.
	if err != nil {
		return nil, errors.New("is not a valid JSON Schema: " + task.Line(err.Error(), maxComplaint))
	}
	return s, nil
}

func wrongKeyword(err error) string {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return fmt.Sprintf("%.60q cannot take that JSON %s", wrong.Field[strings.LastIndexByte(wrong.Field, '.')+1:], wrong.Value)
	}
	return task.Line(err.Error(), maxComplaint)
}

func depth(value any) (deepest int) {
	switch value := value.(type) {
	case map[string]any:
		for _, inner := range value {
			deepest = max(deepest, depth(inner))
		}
	case []any:
		for _, inner := range value {
			deepest = max(deepest, depth(inner))
		}
	}
	return deepest + 1
}

var (
	errNotJSON = errors.New("it is not JSON")
	errTooDeep = errors.New("it is nested too deep to be checked")
)

// Check says how an answer fails to fit.
func (s *Schema) Check(answer string) error {
	var value any
	if json.Unmarshal([]byte(answer), &value) != nil {
		return errNotJSON
	}
	if !s.canCheck(depth(value)) {
		return errTooDeep
	}
	if len(s.fractions) > 0 {
		s.checking.Lock()
		defer s.checking.Unlock()
	}
	for _, f := range s.fractions {
		f.misjudged.Enum = f.findMisjudged(value)
	}
	if err := s.resolved.Validate(value); err != nil {
		return errors.New(s.complaint(err))
	}
	return nil
}

func (s *Schema) canCheck(depth int) bool {
	if depth > maxDepth {
		return false
	}
	fits, known := s.fits.Load(depth)
	if !known {
		fits = s.graph.fits(depth)
		s.fits.Store(depth, fits)
	}
	return fits.(bool)
}

// complaint is what the library found wrong, with only the innermost of the places that it names.
func (s *Schema) complaint(err error) string {
	text := regexp.MustCompile(`^(?:validating (\S+): )+`).ReplaceAllString(err.Error(), "at $1: ")
	return task.Line(strings.TrimPrefix(s.nameFormats(text), "at root: "), maxComplaint)
}

// Fields names the properties of an answer, in the schema's order. One that is no object has none.
func (s *Schema) Fields() []string {
	root := s.root
	if ref := field(root, "$ref"); ref.Exists() {
		root = s.resolve(ref.Str)
	}
	return propertyNames(root)
}
