package httpapi

import "unicode/utf8"

// shape is what decides how much memory a JSON body takes while it is dealt with.
type shape struct {
	bytes int64
	// mended is what is added when each byte that is not UTF-8 becomes U+FFFD.
	mended int64
	// escaped is what is added when the text is encoded again, as "<" becomes "\u003c".
	escaped int64
	values  int64
	depth   int64
	// quoted counts the commas in strings, since a tool takes a list that is written in one.
	quoted int64
	// batch counts the items of a body that is a list.
	batch int64
}

// shapeOf takes any bytes, and allocates nothing.
func shapeOf(body []byte) shape {
	s := shape{bytes: int64(len(body))}
	var inString, afterBackslash, isList bool
	var depth int64
	for i := 0; i < len(body); i++ {
		switch b := body[i]; {
		case b >= utf8.RuneSelf:
			r, size := utf8.DecodeRune(body[i:])
			if size == 1 {
				s.mended += 2
			} else if r == '\u2028' || r == '\u2029' {
				s.escaped += 3
			}
			i += size - 1
			afterBackslash = false
		case afterBackslash:
			afterBackslash = false
		case b == '"':
			inString = !inString
		case inString:
			afterBackslash = b == '\\'
			s.countText(b)
		case b == '[' || b == '{':
			isList = isList || depth == 0 && b == '['
			depth++
			s.values++
			s.depth = max(s.depth, depth)
		case b == ']' || b == '}':
			depth--
		case b == ',':
			s.values++
			if isList && depth == 1 {
				s.batch++
			}
		}
	}
	return s
}

func (s *shape) countText(b byte) {
	switch b {
	case '<', '>', '&':
		s.escaped += 5
	case ',':
		s.quoted++
	}
}

const (
	// valueBytes allows for a value's place in a map, its typed copy, and the errors of validating it.
	valueBytes = 640
	// levelBytes is the stack that a level of nesting takes. encoding/json stops at maxDepth.
	levelBytes = 2 << 10
	maxDepth   = 10_000

	// A source is copied as it is decoded. Any other input is also encoded, hashed and sent back.
	sourceCopies = 5
	inputCopies  = 12
	// A message to the MCP server is decoded in several steps before it becomes an input.
	messageCopies = 16

	quotedValueBytes = 32
	// callBytes allows for the reply to each further call of a batch.
	callBytes = 256 << 10
)

// structure passes over the first few values, as small bodies are the usual ones.
func (s shape) structure() int64 {
	return max(0, s.values-64)*valueBytes + min(s.depth, maxDepth)*levelBytes
}

// costToRoute is the memory that a route needs for the body. An input that would
// be longer than maxBodyBytes is refused before it is encoded.
func (s shape) costToRoute() int64 {
	decoded := s.bytes + s.mended
	return max(sourceCopies*decoded, inputCopies*min(decoded+s.escaped, maxBodyBytes)) + s.structure()
}

// costToFrontEnd is the memory that the MCP server needs to make calls of the body.
func (s shape) costToFrontEnd() int64 {
	return messageCopies*(s.bytes+s.mended+s.escaped) + s.structure() + s.quoted*quotedValueBytes + s.batch*callBytes
}
