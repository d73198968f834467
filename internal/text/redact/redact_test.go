package redact_test

import (
	"testing"

	"github.com/longrein/longrein/internal/text/redact"
)

func TestEnv(t *testing.T) {
	env := map[string]string{
		"OPENAI_API_KEY": "sk-first", "db_pass": "second-one", "MYSQL_PWD": "third-one", "GPG_PASSPHRASE": "fourth one", "GITHUB_PAT": "fifth-one",
		"DATABASE_URL": "postgres://app:postgres@db/app", "HTTPS_PROXY": "http://me:p%40ss@proxy:3128", "REDIS_URL": "redis://:a@b@cache",
		"PWD": "/srv/project", "PATH": "/usr/bin", "SSH_ASKPASS": "/bin/ask", "REGISTRY": "https://mirror:8443/@scope",
		"API_KEY_FILE": "/srv/project", "MAX_THINKING_TOKENS": "128000",
	}
	const harmless = "128000 for postgres in /srv/project with /usr/bin and /bin/ask at https://mirror:8443/@scope"
	for text, want := range map[string]string{
		"sk-first second-one third-one fourth one fifth-one": "[redacted] [redacted] [redacted] [redacted] [redacted]",
		"DATABASE_URL=postgres://app:postgres@db/app":        "DATABASE_URL=postgres://app:[redacted]@db/app",
		"cannot reach http://me:p%40ss@proxy:3128/":          "cannot reach http://me:[redacted]@proxy:3128/",
		"redis://:a@b@cache":                                 "redis://:[redacted]@cache",
		harmless:                                             harmless,
	} {
		if got := redact.Env(text, env); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestStreamMasksHoweverATextIsSplit(t *testing.T) {
	env := map[string]string{"API_KEY": "sk-first", "OTHER_KEY": "sk-first-and-more", "SSH_KEY": "línea\nline", "URL": "db://app:pw@db"}
	const text = "sk-sk-first-and-more, línea\nline at db://app:pw@db: sk-first-and"
	const want = "sk-[redacted], [redacted] at db://app:[redacted]@db: [redacted]-and"
	stream := redact.NewStream(env)
	for size := 1; size <= len(text); size++ {
		var got string
		for rest := text; rest != ""; rest = rest[min(size, len(rest)):] {
			got += stream.Pass(rest[:min(size, len(rest))])
		}
		got += stream.End()
		if got != want {
			t.Errorf("in pieces of %d: got %q", size, got)
		}
	}
	if got := stream.Pass("It is sk-f"); got != "It is " {
		t.Errorf("shown at once: %q", got)
	}
}
