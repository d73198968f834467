package provider

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httptrace"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/netx/hangup"
	"github.com/longrein/longrein/internal/testkit"
)

var counted = &Usage{Input: testkit.InputTokens, Output: testkit.OutputTokens}

func settingsOf(t *testing.T, env map[string]string) *config.Config {
	return config.New(home.Dir(t.TempDir()), func(name string) string { return env[name] })
}

func openAt(t *testing.T, name, url string) *Provider {
	upper := strings.ToUpper(name)
	return testkit.Must(Open(settingsOf(t, map[string]string{"LONGREIN_" + upper + "_BASE_URL": url, upper + "_API_KEY": testkit.ProviderKey}), name))
}

// each runs a test on some providers, each with a server of its own.
func each(t *testing.T, names []string, test func(*testing.T, *Provider, *testkit.Providers)) {
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			server := testkit.NewProviders(t)
			test(t, openAt(t, name, server.URL(name)), server)
		})
	}
}

// facts returns an error's fault without its words.
func facts(err error) Fault {
	f, _ := errors.AsType[*Fault](err)
	if f == nil {
		return Fault{}
	}
	return Fault{Code: f.Code, HTTPStatus: f.HTTPStatus, Transient: f.Transient, RetryAfter: f.RetryAfter, MayBeBilled: f.MayBeBilled}
}

func TestOpenSaysWhatIsWrong(t *testing.T) {
	for name, want := range map[string]string{"antropic": `anthropic`, "OpenAI": "longrein config set openai.api_key -"} {
		if _, err := Open(settingsOf(t, nil), name); api.CodeOf(err) != api.CodeInvalid || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error with %q", name, err, want)
		}
	}
}

func TestAnswers(t *testing.T) {
	each(t, Names(), func(t *testing.T, p *Provider, server *testkit.Providers) {
		for script, want := range map[string]Answer{
			"@say a\n@say b":       {Finish: Complete, Usage: counted},
			"@say ab\n@refuse":     {Finish: Refusal, Usage: counted},
			"@say ab\n@max_tokens": {Finish: MaxTokens, Usage: counted},
			"@say ab\n@no-usage":   {Finish: Complete},
		} {
			var text strings.Builder
			got, err := p.Stream(t.Context(), Call{Model: "m", System: "be brief", Prompt: script, MaxTokens: 9}, &text)
			if err != nil || text.String() != "ab" || !reflect.DeepEqual(got, want) {
				t.Errorf("%q: got %q, %+v, %v; want %+v", script, &text, got, err, want)
			}
			if sent := server.Calls(script); len(sent) != 1 || sent[0].System != "be brief" || sent[0].MaxTokens != 9 || sent[0].Key != testkit.ProviderKey {
				t.Errorf("%q: sent %+v", script, sent)
			}
		}
	})
}

func TestFaults(t *testing.T) {
	broken := Fault{Code: CodeBrokenReply, Transient: true, MayBeBilled: true}
	each(t, Names(), func(t *testing.T, p *Provider, server *testkit.Providers) {
		for script, want := range map[string]Fault{
			"@fail 400":         {Code: CodeRejected, HTTPStatus: 400},
			"@fail 429 0 7":     {Code: CodeRateLimited, HTTPStatus: 429, Transient: true, RetryAfter: 7 * time.Second},
			"@fail quota":       {Code: CodeQuota, HTTPStatus: 429},
			"@fail 529":         {Code: CodeProvider, HTTPStatus: 529, Transient: true},
			"@fail 504":         {Code: CodeProvider, HTTPStatus: 504, Transient: true, MayBeBilled: true},
			"@say a\n@fail 529": {Code: CodeProvider, Transient: true, MayBeBilled: true},
			"@say a\n@fail 429": {Code: CodeRateLimited, Transient: true, MayBeBilled: true},
			"@cut":              broken,
			"@say a\n@cut":      broken,
			"@say a\n@eof":      broken,
		} {
			before := len(server.Requests(""))
			_, err := p.Stream(t.Context(), Call{Model: "m", Prompt: script}, io.Discard)
			if got, sent := facts(err), len(server.Requests(""))-before; got != want || sent != 1 {
				t.Errorf("%q: got %#v (%v) in %d requests, want %#v in one", script, got, err, sent, want)
			}
		}
	})
}

func TestGeminisFinishReasons(t *testing.T) {
	for reason, want := range map[string]Finish{
		"stop": Complete, "length": MaxTokens, "content_filter: RECITATION": Refusal, "function_call_filter: MALFORMED_FUNCTION_CALL": "",
	} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", "text/event-stream")
			fmt.Fprintf(w, `data: {"choices":[{"finish_reason":%q}]}`+"\n\n", reason)
			fmt.Fprint(w, `data: {"choices":[],"usage":{"prompt_tokens":9,"total_tokens":12}}`+"\n\ndata: [DONE]\n\n")
		}))
		got, err := openAt(t, "gemini", server.URL).Stream(t.Context(), Call{Model: "m", Prompt: "hello"}, io.Discard)
		server.Close()
		if got.Finish != want || *got.Usage != (Usage{Input: 9, Output: 3}) || facts(err).Transient != (want == "") {
			t.Errorf("%s: got %q, %+v, %v", reason, got.Finish, got.Usage, err)
		}
	}
}

func TestRefusedKeyIsPlacedButNotShown(t *testing.T) {
	each(t, Names(), func(t *testing.T, p *Provider, server *testkit.Providers) {
		server.AcceptOnly("another-dummy-key")
		_, err := p.Stream(t.Context(), Call{Model: "m", Prompt: "hello"}, io.Discard)
		said := fmt.Sprint(err)
		if facts(err).Code != CodeAuth || strings.Contains(said, testkit.ProviderKey) ||
			!strings.Contains(said, "came from "+strings.ToUpper(p.Name())+"_API_KEY") || !strings.Contains(said, "config set "+p.Name()+".api_key") {
			t.Errorf("got %s", said)
		}
	})
}

type writerFunc func([]byte)

func (w writerFunc) Write(p []byte) (int, error) {
	w(p)
	return len(p), nil
}

func TestCancelHangsUp(t *testing.T) {
	each(t, Names(), func(t *testing.T, p *Provider, server *testkit.Providers) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		call := Call{Model: "m", Prompt: "@drip a"}
		answer, err := p.Stream(ctx, call, writerFunc(func([]byte) { cancel() }))
		if !errors.Is(err, context.Canceled) || !facts(err).MayBeBilled || answer.Usage != nil && !answer.Usage.Partial {
			t.Errorf("got %+v, %v", answer, err)
		}
		testkit.Until(t, "the server sees the hang-up", func() bool { return server.Calls("")[0].HungUp })

		if _, err := p.Stream(ctx, call, io.Discard); facts(err).Code != CodeHungUp || facts(err).MayBeBilled || len(server.Calls("")) != 1 {
			t.Errorf("a call after the cancel: got %#v", err)
		}
	})
}

// A confirmed stop rests on this. It is a race, so it is run many times.
func TestCallThatIsCutShortReturnsOnlyWhenItsConnectionIsClosed(t *testing.T) {
	each(t, Names(), func(t *testing.T, p *Provider, _ *testkit.Providers) {
		for i := range 100 {
			var conn *hangup.Conn
			ctx, cancel := context.WithCancel(httptrace.WithClientTrace(t.Context(), &httptrace.ClientTrace{
				GotConn: func(got httptrace.GotConnInfo) { conn = beneathTLS(got.Conn) },
			}))
			var w io.Writer = writerFunc(func([]byte) { cancel() })
			if i%2 == 0 { // It is then cut short between two reads.
				r, broken := io.Pipe()
				w, _ = broken, r.Close()
			}
			_, err := p.Stream(ctx, Call{Model: "m", Prompt: "@drip a"}, w)
			select {
			case <-conn.Closed():
			default:
				t.Fatalf("the call returned %v with its connection open", err)
			}
			cancel()
		}
	})
}

func TestCallsShareAConnectionOnlyInTurn(t *testing.T) {
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, r.Proto, " ", r.RemoteAddr) }))
	server.EnableHTTP2, server.TLS = true, &tls.Config{NextProtos: []string{"h2", "http/1.1"}}
	server.StartTLS()
	defer server.Close()
	transport, trusted := newTransport(), x509.NewCertPool()
	trusted.AddCert(server.Certificate())
	transport.TLSClientConfig = &tls.Config{RootCAs: trusted}
	var seen string
	// net/http drops a connection whose writer is 50 ms slower than the reply, as one may be on a busy machine.
	testkit.Until(t, "a call gets the connection of the one before", func() bool {
		before := seen
		testkit.Must(untilClosed(t.Context(), func(ctx context.Context) error {
			reply, err := transport.RoundTrip(testkit.Must(http.NewRequestWithContext(ctx, http.MethodGet, server.URL, nil)))
			if err != nil {
				return err
			}
			seen = string(testkit.Must(io.ReadAll(reply.Body)))
			return reply.Body.Close()
		}))
		return seen == before
	})
	if !strings.HasPrefix(seen, "HTTP/1.1") {
		t.Errorf("the server saw %q", seen)
	}
}

func TestBaseURLAsPeopleTypeIt(t *testing.T) {
	each(t, Names(), func(t *testing.T, p *Provider, server *testkit.Providers) {
		for _, suffix := range []string{"/", "/v1", "/v1/", map[string]string{"gemini": "/v1beta/openai/"}[p.Name()]} {
			if _, err := openAt(t, p.Name(), server.URL(p.Name())+suffix).Stream(t.Context(), Call{Model: "m", Prompt: "hello"}, io.Discard); err != nil {
				t.Errorf("%q: %v", suffix, err)
			}
		}
	})
}

func TestSDKsTakeNothingFromTheEnvironment(t *testing.T) {
	for _, name := range []string{"ANTHROPIC_AUTH_TOKEN", "OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_ADMIN_KEY", "OPENAI_CUSTOM_HEADERS", "ANTHROPIC_CUSTOM_HEADERS"} {
		t.Setenv(name, "X-Stray: stray")
	}
	each(t, Names(), func(t *testing.T, p *Provider, server *testkit.Providers) {
		if p.Name() == "ollama" { // It needs no key.
			p = testkit.Must(Open(settingsOf(t, map[string]string{"OLLAMA_HOST": server.URL("ollama")}), "ollama"))
		}
		testkit.Must(p.Stream(t.Context(), Call{Model: "m", Prompt: "hello"}, io.Discard))
		if header := fmt.Sprint(server.Calls("")[0].Header); strings.Contains(header, "stray") {
			t.Errorf("sent %s", header)
		}
	})
}

func TestRedirectAndClosedPortCostNothing(t *testing.T) {
	each(t, Names(), func(t *testing.T, p *Provider, server *testkit.Providers) {
		front := serve(t, func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, server.URL(p.Name())+r.URL.Path, http.StatusTemporaryRedirect)
		})
		call := func(url string) error {
			_, err := openAt(t, p.Name(), url).Stream(t.Context(), Call{Model: "m", Prompt: "hello"}, io.Discard)
			return err
		}
		if err := call(front); facts(err) != (Fault{Code: CodeRejected, HTTPStatus: 307}) || len(server.Requests("")) > 0 {
			t.Errorf("redirect: got %#v", err)
		}
		if err := call(testkit.RefusingURL(t)); facts(err) != (Fault{Code: CodeUnreachable, Transient: true}) {
			t.Errorf("closed port: got %#v", err)
		}
	})
}

func TestProviderSaysWhetherToRetry(t *testing.T) {
	for status, advice := range map[int]bool{http.StatusInternalServerError: false, http.StatusBadRequest: true} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("X-Should-Retry", fmt.Sprint(advice))
			w.WriteHeader(status)
		}))
		_, err := openAt(t, "anthropic", server.URL).Stream(t.Context(), Call{Model: "m", Prompt: "hello"}, io.Discard)
		server.Close()
		if facts(err).Transient != advice {
			t.Errorf("%d with %v: got %#v", status, advice, err)
		}
	}
}

func TestErrorBodies(t *testing.T) {
	p := openAt(t, "gemini", "http://127.0.0.1")
	for _, test := range []struct {
		body string
		want Fault
	}{
		{`[{"error":{"message":"Please pass a valid API key"}}]`, Fault{Code: CodeAuth, HTTPStatus: 400}},
		{`{"error":{"message":"Your credit balance is too low"}}`, Fault{Code: CodeQuota, HTTPStatus: 400}},
		{`{"error":{"message":"You have reached your specified workspace API usage limits."}}`, Fault{Code: CodeQuota, HTTPStatus: 400}},
		{`{"error":{"code":"credit_balance_exhausted"}}`, Fault{Code: CodeQuota, HTTPStatus: 429}},
		{`{"error":{"code":"project_spend_limit_exceeded"}}`, Fault{Code: CodeQuota, HTTPStatus: 429}},
		{`{"error":{"code":"organization_usage_limit_exceeded"}}`, Fault{Code: CodeQuota, HTTPStatus: 429}},
		{`{"error":{"type":"insufficient_quota"}}`, Fault{Code: CodeQuota}},
		{`[{"error":{"message":"Your prepayment credits are depleted."}}]`, Fault{Code: CodeQuota, HTTPStatus: 429}},
		{`[{"error":{"message":"Your project has exceeded its monthly spending cap."}}]`, Fault{Code: CodeQuota, HTTPStatus: 429}},
		{`[{"error":{"details":[{"quotaId":"RequestsPerDay"}]}}]`, Fault{Code: CodeQuota, HTTPStatus: 429}},
		{`[{"error":{"details":[{},{"retryDelay":"9s"}]}}]`, Fault{Code: CodeRateLimited, HTTPStatus: 429, Transient: true, RetryAfter: 9 * time.Second}},
		{`{"error":"no such model"}`, Fault{Code: CodeNotFound, HTTPStatus: 404}},
		{"<html>" + strings.Repeat(testkit.ProviderKey+"\n", 1000), Fault{Code: CodeProvider, HTTPStatus: 503, Transient: true}},
	} {
		got := p.refusal(test.want.HTTPStatus, test.body)
		if facts(got) != test.want || len(got.Message) > 2*maxQuoteChars || strings.Contains(got.Message, "dummy") {
			t.Errorf("%.60s: got %#v, want %#v", test.body, got, test.want)
		}
	}
}

func TestNoPromptIsWrittenToAPaidCache(t *testing.T) {
	for _, test := range []struct{ url, model, mode string }{
		{"https://api.openai.com", "gpt-6-sol", "explicit"},
		{"https://eu.api.openai.com/v1", "gpt-5.6-luna", "explicit"},
		{"https://api.openai.com", "gpt-5.5", ""},
		{"https://api.openai.com", "gpt-4o", ""},
		{"https://api.openai.com", "o3", ""},
		{"https://gateway.example", "gpt-6-sol", ""},
	} {
		if got := chatParams(openAt(t, "openai", test.url), Call{Model: test.model}).PromptCacheOptions.Mode; got != test.mode {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}
