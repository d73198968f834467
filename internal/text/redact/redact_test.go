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
	}
	const harmless = "postgres in /srv/project with /usr/bin and /bin/ask at https://mirror:8443/@scope"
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
