package config_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/testkit"
)

func TestProvidersOwnVariablesComeLast(t *testing.T) {
	env := map[string]string{}
	settings := config.New(home.Dir(t.TempDir()), func(name string) string { return env[name] })
	key := config.Gemini.APIKey
	for _, source := range []string{"GOOGLE_API_KEY", "GEMINI_API_KEY", config.FromFile, "LONGREIN_GEMINI_API_KEY"} {
		env[source] = "dummy-" + source
		if source == config.FromFile {
			if err := settings.Set(key.Info, env[source]); err != nil {
				t.Fatal(err)
			}
		}
		if got, from, err := key.Sourced(settings); got != env[source] || from != source {
			t.Errorf("got %q from %s (%v), want the key from %s", got, from, err, source)
		}
	}
}

func TestOllamaHost(t *testing.T) {
	for value, want := range map[string]string{
		"localhost": "http://localhost:11434", ":8080": "http://127.0.0.1:8080", "[::1]:80/": "http://[::1]:80", "https://localhost/": "https://localhost",
		"ollama.com": "https://ollama.com", "Ollama.com:443/": "https://Ollama.com:443", `"box:1/llm"`: "http://box:1/llm", "http://box": "http://box",
		"::1": "http://[::1]:11434", "0.0.0.0": "http://127.0.0.1:11434", "[::]:9": "http://[::1]:9", "http://:9": "http://127.0.0.1:9",
		"box:99999": "http://box:11434", "me:dummy@box": "", "ftp://box": "",
	} {
		settings := config.New(home.Dir(t.TempDir()), func(name string) string { return map[string]string{"OLLAMA_HOST": value}[name] })
		if got, err := config.Ollama.BaseURL.Get(settings); got != want {
			t.Errorf("%s: got %q (%v), want %q", value, got, err, want)
		}
	}
}

func TestBadProviderSettingsAreNotShown(t *testing.T) {
	env := map[string]string{"OPENAI_BASE_URL": "http://me:dummy-secret@127.0.0.1", "OPENAI_API_KEY": "Bearer dummy-secret"}
	settings := config.New(home.Dir(t.TempDir()), func(name string) string { return env[name] })
	faults := settings.Check()
	if said := fmt.Sprint(faults, testkit.Must(settings.List())); len(faults) != 2 || strings.Contains(said, "dummy-secret") {
		t.Errorf("want two faults and no secret, got %s", said)
	}
}

func TestQueryOfABaseURLIsKeptAndNotShown(t *testing.T) {
	settings := config.New(home.Dir(t.TempDir()), func(string) string { return "" })
	if err := settings.Set(config.OpenAI.BaseURL.Info, "http://127.0.0.1/x/?api-version=1&code=dummy-secret/"); err != nil {
		t.Fatal(err)
	}
	if got := testkit.Must(config.OpenAI.BaseURL.Get(settings)); got != "http://127.0.0.1/x?api-version=1&code=dummy-secret/" {
		t.Errorf("got %s", got)
	}
	if said := fmt.Sprint(testkit.Must(settings.List())); strings.Contains(said, "dummy-secret") || !strings.Contains(said, "/x?api-version=1&[redacted]") {
		t.Errorf("the list is %s", said)
	}
}

func TestAnthropicsKeyComesBeforeItsTokenUnlessOnlyThatIsOurSetting(t *testing.T) {
	env := map[string]string{}
	settings := config.New(home.Dir(t.TempDir()), func(name string) string { return env[name] })
	for _, variable := range []string{"ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_API_KEY", "LONGREIN_ANTHROPIC_AUTH_TOKEN", "LONGREIN_ANTHROPIC_API_KEY"} {
		env[variable] = "dummy-" + variable
		if got := testkit.Must(config.Anthropic.Credential(settings).Get(settings)); got != env[variable] {
			t.Errorf("got %s, want %s", got, env[variable])
		}
	}
}
