package config

import (
	"cmp"
	"errors"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/longrein/longrein/api"
)

// Provider is the settings of one model provider.
type Provider struct {
	Name, Title     string
	APIKey, BaseURL Key[string]
}

// The settings of model calls.
var (
	PromptConcurrency = concurrency(api.KindPrompt, 16)

	Anthropic          = provider("anthropic", "Anthropic", "https://api.anthropic.com", providerURL, "ANTHROPIC_BASE_URL", "ANTHROPIC_API_KEY")
	AnthropicAuthToken = define(Info{
		Name: "anthropic.auth_token", Secret: true, borrowed: []string{"ANTHROPIC_AUTH_TOKEN"},
		Help: "A bearer token to send in place of a key, as some gateways want.",
	}, apiKey)
	AnthropicWorkspaceID = define(Info{
		Name: "anthropic.workspace_id",
		Help: "The Anthropic workspace to call in, if your key serves several.",
	}, apiKey)

	OpenAI = provider("openai", "OpenAI", "https://api.openai.com", providerURL, "OPENAI_BASE_URL", "OPENAI_API_KEY")
	Gemini = provider("gemini", "Gemini", "https://generativelanguage.googleapis.com", providerURL, "GOOGLE_GEMINI_BASE_URL", "GEMINI_API_KEY", "GOOGLE_API_KEY")
	Ollama = provider("ollama", "Ollama", "http://127.0.0.1:"+ollamaPort, ollamaHost, "OLLAMA_HOST", "OLLAMA_API_KEY")
)

const ollamaPort = "11434"

// Providers returns the settings of every model provider.
func Providers() []Provider { return []Provider{Anthropic, OpenAI, Gemini, Ollama} }

func provider(name, title, byDefault string, parseURL func(value, example string) (string, error), urlVariable string, keyVariables ...string) Provider {
	return Provider{
		Name: name, Title: title,
		APIKey: define(Info{Name: name + ".api_key", Secret: true, Help: "Your " + title + " key.", borrowed: keyVariables}, apiKey),
		BaseURL: define(Info{Name: name + ".base_url", Default: byDefault, Help: "Where to reach " + title + ".", borrowed: []string{urlVariable}, show: hideQuery},
			func(value string) (string, error) { return parseURL(value, byDefault) }),
	}
}

// Credentials returns the settings that can each let a caller in, the usual one first.
func (p Provider) Credentials() []Key[string] {
	if p.Name == Anthropic.Name {
		return []Key[string]{p.APIKey, AnthropicAuthToken}
	}
	return []Key[string]{p.APIKey}
}

// Credential returns the one of [Provider.Credentials] to use: the first that is set
// in longrein's own terms, else the first that another program's variable sets, else the usual one.
func (p Provider) Credential(c *Config) Key[string] {
	var borrowed []Key[string]
	for _, key := range p.Credentials() {
		value, source, _ := c.lookup(key.Info) // A fault is reported when the value is read.
		if slices.Contains(key.borrowed, source) {
			borrowed = append(borrowed, key)
		} else if value != "" {
			return key
		}
	}
	if len(borrowed) > 0 {
		return borrowed[0]
	}
	return p.APIKey
}

func apiKey(value string) (string, error) {
	if strings.ContainsFunc(value, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return "", errors.New("it holds a space, a line break or another character that no key or id has")
	}
	return value, nil
}

// ollamaHost also takes what Ollama does: quotes around the value, and a host, a port
// or both with no scheme. The same variable tells its server where to listen, so an
// address that stands for every interface means this machine.
func ollamaHost(value, example string) (string, error) {
	value = strings.TrimSpace(strings.Trim(value, `"'`))
	scheme, rest, hasScheme := strings.Cut(value, "://")
	if !hasScheme {
		scheme, rest = "http", value
	}
	authority, tail := rest, ""
	if i := strings.IndexAny(rest, "/?#"); i >= 0 {
		authority, tail = rest[:i], rest[i:]
	}
	if strings.Contains(authority, "@") {
		return providerURL(scheme+"://"+rest, example) // It refuses a password.
	}

	host, port, err := net.SplitHostPort(authority)
	if err != nil {
		host = strings.Trim(authority, "[]")
	}
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		port = "" // Ollama then listens on its default port.
	}
	host = reachable(host)
	switch {
	case hasScheme:
	case strings.EqualFold(host, "ollama.com") && (port == "" || port == "443"):
		scheme = "https"
	default:
		port = cmp.Or(port, ollamaPort)
	}
	origin := url.URL{Scheme: scheme, Host: strings.TrimSuffix(net.JoinHostPort(host, port), ":")}
	return providerURL(origin.String()+tail, example)
}

// reachable turns a host to listen on into one to connect to.
func reachable(host string) string {
	switch address, _ := netip.ParseAddr(host); {
	case host == "" || address == netip.IPv4Unspecified():
		return "127.0.0.1"
	case address == netip.IPv6Unspecified():
		return "::1"
	}
	return host
}
