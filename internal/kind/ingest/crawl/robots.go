package crawl

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	// agent is the name by which a robots.txt addresses longrein.
	agent = "longrein"
	// maxRobotsBytes is how much of one RFC 9309 asks a crawler to read.
	maxRobotsBytes = 500 << 10
	longestDelay   = time.Minute
)

// Robots is what a robots.txt asks of longrein, by RFC 9309. The zero value allows everything.
type Robots struct {
	rules []rule
	// Delay is the pause that it asks for before each request.
	Delay    time.Duration
	Sitemaps []string
}

type rule struct {
	pattern string
	allows  bool
}

// ParseRobots takes the groups that name longrein or, if none does, those for everyone.
func ParseRobots(data []byte) Robots {
	text := strings.TrimPrefix(string(data[:min(len(data), maxRobotsBytes)]), "\ufeff")
	byAgent := map[string]*Robots{}
	var group []*Robots
	var sitemaps []string
	inRules := false
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		line, _, _ = strings.Cut(line, "#")
		field, value, _ := strings.Cut(line, ":")
		field, value = strings.ToLower(strings.TrimSpace(field)), strings.TrimSpace(value)
		switch field {
		case "sitemap":
			sitemaps = append(sitemaps, value)
		case "user-agent":
			if inRules {
				group, inRules = nil, false
			}
			name, _, _ := strings.Cut(strings.ToLower(value), "/")
			if name != agent && name != "*" {
				continue
			}
			if byAgent[name] == nil {
				byAgent[name] = new(Robots)
			}
			if !slices.Contains(group, byAgent[name]) {
				group = append(group, byAgent[name])
			}
		case "allow", "disallow", "crawl-delay":
			inRules = true
			for _, r := range group {
				r.add(field, value)
			}
		}
	}
	robots := *cmp.Or(byAgent[agent], byAgent["*"], new(Robots))
	robots.Sitemaps = sitemaps
	return robots
}

func (r *Robots) add(field, value string) {
	if field != "crawl-delay" {
		if value != "" {
			r.rules = append(r.rules, rule{pattern: unescaped(value), allows: field == "allow"})
		}
		return
	}
	if seconds, err := strconv.ParseFloat(value, 64); err == nil && seconds > 0 {
		r.Delay = time.Duration(min(seconds, longestDelay.Seconds()) * float64(time.Second))
	}
}

// Allows applies the longest rule that matches. Of two that are as long, the one that allows wins.
func (r Robots) Allows(address string) bool {
	target := unescaped(parse(address).RequestURI())
	best := rule{allows: true}
	for _, next := range r.rules {
		longer := len(next.pattern) > len(best.pattern) || len(next.pattern) == len(best.pattern) && next.allows
		if longer && matches(next.pattern, target) {
			best = next
		}
	}
	return best.allows
}

// matches reads * as any characters, and a last $ as the end. Without that, the pattern need only match a start.
func matches(pattern, target string) bool {
	pattern, toTheEnd := strings.CutSuffix(pattern, "$")
	pieces := strings.Split(pattern, "*")
	rest, ok := strings.CutPrefix(target, pieces[0])
	for i := 1; i < len(pieces) && ok; i++ {
		if toTheEnd && i == len(pieces)-1 {
			return strings.HasSuffix(rest, pieces[i])
		}
		_, rest, ok = strings.Cut(rest, pieces[i])
	}
	return ok && (!toTheEnd || rest == "")
}

// unescaped gives one spelling to a path, which may write any character as itself or as %XX. Those with a meaning stay as they are.
func unescaped(path string) string {
	pieces := strings.Split(path, "%")
	for i := 1; i < len(pieces); i++ {
		piece := pieces[i]
		code := piece[:min(2, len(piece))]
		character, err := url.PathUnescape("%" + code)
		if err != nil || strings.ContainsAny(character, "%/?&=*$") {
			character = "%" + strings.ToUpper(code)
		}
		pieces[i] = character + piece[len(code):]
	}
	return strings.Join(pieces, "")
}
