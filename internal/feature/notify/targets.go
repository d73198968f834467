package notify

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/base64"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/google/uuid"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

const (
	maxTargets  = 20
	maxURLBytes = 2048
	secretBytes = 32
)

// Add stores a target. No error repeats its URL or its command.
func (f *Notify) Add(ctx context.Context, c access.Caller, req api.TargetRequest) (reply api.TargetReply, err error) {
	t := &target{workspace: c.Workspace}
	t.ID, t.CreatedAt = uuid.NewString()[:task.ShortIDLength], f.tasks.Now()
	t.def.Owner = c.Standing()
	t.def.On, err = readEvents(req.On)
	switch err = cmp.Or(mayManage(c), err); {
	case err != nil:
	case (req.URL == "") == (req.Command == ""):
		err = refuse.Invalid("url", "give either a URL or a command")
	case req.Command != "":
		err = f.defineCommand(c, t, req)
	default:
		err = f.defineURL(ctx, c, t, req)
	}
	if err != nil {
		return reply, err
	}
	t.describe()
	err = f.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) error {
		if err := checkNew(ctx, tx, t); err != nil {
			return err
		}
		return t.insert(ctx, tx)
	})
	if err != nil && !store.Unavailable(err) {
		f.opts.Envs.Remove(t.workspace, t.ID)
	}
	return api.TargetReply{Target: t.Target, Secret: t.def.Secret}, err
}

func readEvents(given []api.NoticeEvent) ([]api.NoticeEvent, error) {
	var asked []api.NoticeEvent
	for _, word := range given {
		event := api.NoticeEvent(strings.ToLower(strings.TrimSpace(string(word))))
		if !slices.Contains(api.NoticeEvents(), event) {
			return nil, refuse.Invalid("on", "there is no event %.40q; use any of ended, failed, question and stuck", word)
		}
		asked = append(asked, event)
	}
	return slices.DeleteFunc(api.NoticeEvents(), func(event api.NoticeEvent) bool { return asked != nil && !slices.Contains(asked, event) }), nil
}

func (f *Notify) defineURL(ctx context.Context, c access.Caller, t *target, req api.TargetRequest) error {
	t.def.URL = strings.TrimSpace(req.URL)
	address, err := url.Parse(t.def.URL)
	switch {
	case len(t.def.URL) > maxURLBytes:
		return refuse.Invalid("url", "is over %d characters; give a shorter one", maxURLBytes)
	case err != nil || address.Scheme != "http" && address.Scheme != "https" || address.Hostname() == "":
		return refuse.Invalid("url", "is not a web address; give a whole one, such as https://ntfy.example.com/topic")
	case req.Cwd != "" || len(req.Env) > 0:
		return refuse.Invalid("url", "takes no cwd or env, which are for a command; leave them out")
	}
	t.def.Where = task.Line(strings.ToLower(address.Host), 100)
	t.def.Format = cmp.Or(strings.ToLower(strings.TrimSpace(req.Format)), usualFormat(strings.ToLower(address.Hostname())))
	switch t.def.Format {
	case api.FormatWebhook:
		secret := make([]byte, secretBytes)
		rand.Read(secret)
		t.def.Secret = "whsec_" + base64.StdEncoding.EncodeToString(secret)
	case api.FormatNtfy:
		if strings.Trim(address.Path, "/") == "" {
			return refuse.Invalid("url", "names no topic; give one such as https://ntfy.example.com/topic")
		}
	case api.FormatSlack:
	default:
		return refuse.Invalid("format", "there is no format %.40q; use webhook, slack or ntfy", req.Format)
	}
	if !c.Remote() {
		return nil
	}
	guard, err := f.opts.Guard()
	if err != nil {
		return err
	}
	port := cmp.Or(address.Port(), map[string]string{"http": "80", "https": "443"}[address.Scheme])
	if guard.Check(ctx, net.JoinHostPort(address.Hostname(), port)) != nil {
		return refuse.Invalid("url", "%s", notPublic(t))
	}
	return nil
}

func usualFormat(host string) string {
	switch {
	case host == "hooks.slack.com":
		return api.FormatSlack
	case strings.HasPrefix(host, "ntfy."):
		return api.FormatNtfy
	}
	return api.FormatWebhook
}

func (f *Notify) defineCommand(c access.Caller, t *target, req api.TargetRequest) error {
	home, _ := os.UserHomeDir() // Without it, a cwd is needed.
	t.def.Format, t.def.Command, t.def.Cwd = api.FormatCommand, req.Command, cmp.Or(req.Cwd, home)
	t.pin = f.tasks.Node
	switch {
	case c.Remote():
		return access.SocketOnly("a command for notices")
	case req.Format != "":
		return refuse.Invalid("format", "is for a URL, and a command always gets JSON; leave format out")
	case strings.TrimSpace(req.Command) == "":
		return refuse.Invalid("command", "is empty; give a line for the shell")
	}
	env, err := kind.Env(req.Env)
	if err := cmp.Or(err, task.CheckText("command", req.Command), kind.CheckDir("cwd", t.def.Cwd)); err != nil {
		return err
	}
	// Anything but a plain first word may be a secret.
	program := regexp.MustCompile(`^\s*([\w./~-]{1,200})(\s|$)`).FindStringSubmatch(req.Command)
	t.def.Where = "a shell line"
	if program != nil {
		t.def.Where = filepath.Base(program[1])
	}
	return f.opts.Envs.Save(t.workspace, env, t.ID)
}

// checkNew refuses a target that would repeat another's notices, and one too many.
func checkNew(ctx context.Context, tx *taskdb.Tx, t *target) error {
	if err := tx.TakeTurn(ctx, t.workspace); err != nil {
		return err
	}
	others, err := load(ctx, tx, `workspace_id = $1`, t.workspace)
	if err != nil {
		return err
	}
	for _, other := range others {
		a, b := other.def, t.def
		same := a.URL == b.URL && a.Command == b.Command && a.Cwd == b.Cwd && a.Format == b.Format && a.Owner.Key == b.Owner.Key && other.pin == t.pin
		if same && slices.ContainsFunc(a.On, func(event api.NoticeEvent) bool { return slices.Contains(b.On, event) }) {
			return refuse.With(api.CodeConflict, "target %s already sends notices there. To change it, remove it first.", other.ID)
		}
	}
	if len(others) >= maxTargets {
		return refuse.With(api.CodeConflict, "the workspace has %d targets, which is the limit. Remove one first.", maxTargets)
	}
	return nil
}

// List returns the workspace's targets, oldest first.
func (f *Notify) List(ctx context.Context, c access.Caller) ([]api.Target, error) {
	all, err := load(ctx, f.tasks.Reader(), `workspace_id = $1 ORDER BY created_at, id`, c.Workspace)
	shown := []api.Target{}
	for i := 0; i < len(all) && err == nil; i++ {
		err = f.countPending(ctx, all[i])
		shown = append(shown, all[i].Target)
	}
	return shown, err
}

func (f *Notify) countPending(ctx context.Context, t *target) error {
	return f.tasks.Reader().QueryRowContext(ctx, `SELECT count(*) FROM notices WHERE target_id = $1`, t.ID).Scan(&t.Pending)
}

// Remove deletes a target, and the notices that wait for it.
func (f *Notify) Remove(ctx context.Context, c access.Caller, id string) (api.TargetReply, error) {
	t, err := find(ctx, f.tasks.Reader(), c, id)
	if err != nil {
		return api.TargetReply{}, err
	}
	err = f.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) error {
		if err := store.Send(ctx, tx, `DELETE FROM notice_targets WHERE id = $1`, t.ID); err != nil {
			return err
		}
		return t.dropNotices(ctx, tx)
	})
	if err == nil {
		f.opts.Envs.Remove(t.workspace, t.ID)
	}
	return api.TargetReply{Target: t.Target}, err
}
