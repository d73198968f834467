//go:build linux

package e2e

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/testkit"
)

// fetched is a reply whose body is closed with the test.
type fetched struct{ *http.Response }

// fetchWith makes a request with some headers, and follows no redirect.
func (u *user) fetchWith(header http.Header, method, address, body string) fetched {
	u.Helper()
	req := testkit.Must(http.NewRequestWithContext(u.Context(), method, address, strings.NewReader(body)))
	req.Header = header
	resp, err := http.DefaultTransport.RoundTrip(req)
	if err != nil {
		u.Fatal(err)
	}
	u.Cleanup(func() { resp.Body.Close() })
	return fetched{resp}
}

// passOf works out the pass that a browser was given with its cookie, from the server's secret.
func (u *user) passOf(session string) string {
	db := u.database(u.env["LONGREIN_DATABASE_URL"])
	defer db.Close()
	seeds := testkit.Must(store.Column[[]byte](u.Context(), db, `SELECT seed FROM signing_keys WHERE id = 2`))
	mac := hmac.New(sha256.New, seeds[0])
	mac.Write([]byte(session))
	return hex.EncodeToString(mac.Sum(nil)[:16])
}

func TestAFormActsOnWhatItWasDrawnFor(t *testing.T) {
	t.Parallel()
	nodes, _ := startNodes(t, "", 1)
	u := nodes[0]
	first, second := u.member("first"), u.member("second")
	u.run("org", "create", "shared")
	u.run("org", "add", "shared", "first", "second")
	colleague := second.in("shared")
	var own, theirs string
	for range 2 {
		own, theirs = first.prompt("@say ok", "--at", "1h"), colleague.prompt("@say ok", "--at", "1h")
	}
	b := u.browse(u.url)
	b.wasRefused(http.StatusUnauthorized)
	b.write("#key", first.key+kb.Enter)
	b.sees("#waiting", own)

	other := b.window(u.url)
	other.click("#account summary")
	other.click("#account [href^='/w/shared/?']")
	other.sees("#waiting", theirs)
	b.agree("#waiting header button")
	b.sees("#ended", own)
	u.equal("the two tasks", fmt.Sprint(first.show(own).Status, " ", colleague.show(theirs).Status), "cancelled scheduled")
	b.write("#search", own)
	b.await("location.pathname + location.search", "/w/first/?search="+own)
	other.await(`[...document.querySelectorAll("main a, nav a, main form")].map(e => e.getAttribute("href") ?? e.action.replace(origin, "")).filter(a => !a.startsWith("/w/shared/"))`, "")

	// Another account signs in, who may cancel the same tasks.
	forms := strings.Fields(other.eval(`[...document.querySelectorAll("#waiting header form, #sign-out")].map(e => e.action).join(" ")`))
	b.click("#account summary")
	b.click("#sign-out button")
	b.wasRefused(http.StatusUnauthorized)
	other.sees("main", "Sign in")
	other.wasRefused(http.StatusUnauthorized)
	b.write("#key", second.key+kb.Enter)
	b.sees("#account", "second")
	b.eval(`Promise.all(` + encode(forms) + `.map(to => fetch(to, {method: "POST", headers: {"Longrein-Refresh": "1"}, body: new URLSearchParams({status: "scheduled"})})))
		.then(replies => window.statuses = replies.map(r => r.status))`)
	b.await("window.statuses", "205,205")
	u.equal("the colleague's task", colleague.show(theirs).Status, api.Scheduled)
	other.open("/w/shared/?" + testkit.Must(url.Parse(forms[0])).RawQuery) // as its script then does
	other.sees("main", "signed in again", "nothing was changed")
	other.wasRefused(http.StatusConflict)
	other.click("main a")
	other.agree("#task-" + theirs + " form button")
	other.sees("#ended", theirs)
	u.equal("who cancelled", colleague.show(theirs).Stop.By, "second")
}

func TestSigningOutEndsTheSessionOnEveryNode(t *testing.T) {
	t.Parallel()
	nodes, _ := startNodes(t, testkit.Postgres(t), 2)
	u := nodes[0]
	member := u.member("first")
	id := member.prompt("@say ok", "--at", "1h")
	// A browser has one cookie for all the nodes behind an address.
	signIn := func() (at func(node *user, method, path string) fetched) {
		form := http.Header{"Content-Type": {"application/x-www-form-urlencoded"}}
		admitted := u.fetchWith(form, http.MethodPost, u.url+"/sign-in", "key="+member.key)
		secret := admitted.Cookies()[0].Value
		_, pass, _ := strings.Cut(admitted.Header.Get("Location"), "?")
		u.equal("the pass that every node takes", pass, "pass="+u.passOf(secret))
		// The host's other ports are sent the cookie too.
		alone := u.fetchWith(http.Header{"Cookie": {admitted.Cookies()[0].Name + "=" + secret}}, http.MethodGet, u.url+"/w/first/", "")
		u.equal("with the cookie alone", alone.StatusCode, http.StatusUnauthorized)
		return func(node *user, method, path string) fetched {
			cookie := "longrein" + testkit.Must(url.Parse(node.url)).Port() + "=" + secret
			return u.fetchWith(http.Header{"Cookie": {cookie}}, method, node.url+path+"?"+pass, "")
		}
	}
	leaving, staying := signIn(), signIn()
	var streams []fetched
	for _, node := range nodes {
		u.equal("before signing out", leaving(node, http.MethodGet, "/w/first/").StatusCode, http.StatusOK)
		streams = append(streams, leaving(node, http.MethodGet, "/w/first/live"), leaving(node, http.MethodGet, "/w/first/tasks/"+id+"/output"))
	}

	leaving(u, http.MethodPost, "/sign-out")
	ended := make(chan string, len(streams))
	for _, stream := range streams {
		go func() {
			text, _ := io.ReadAll(stream.Body) // Its end is all that matters.
			ended <- string(text)
		}()
	}
	testkit.Until(t, "the streams end", func() bool { return len(ended) == len(streams) })
	u.equal("the pages that were told", strings.Count(<-ended+<-ended+<-ended+<-ended, "data: refused"), len(nodes))
	for _, node := range nodes {
		u.equal("with a copy of the cookie", leaving(node, http.MethodGet, "/w/first/").StatusCode, http.StatusUnauthorized)
		u.equal("another session of the key", staying(node, http.MethodGet, "/w/first/").StatusCode, http.StatusOK)
	}
}

func TestNothingSentToAnotherPortOpensTheDashboard(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	id := u.sh("echo private; sleep 300", "--title", "private")
	var mu sync.Mutex
	var received []*http.Request
	neighbour := u.withSite(func(w http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		received = append(received, r)
		fmt.Fprint(w, "<!doctype html><h1>Next door</h1>")
	})
	b := u.browse(u.dashboard())
	b.click("#task-" + id + " a")
	b.sees("#output-text", "private")
	pass, page := b.eval("document.body.dataset.pass"), b.eval("location.href.replace(origin, '')")

	// The browser goes there from the dashboard, and then at each of the dashboard's own paths.
	b.eval("location.href = " + encode(neighbour))
	b.sees("h1", "Next door")
	u.equal("what that port's script can read", b.eval("document.referrer + document.cookie + localStorage.length"), "0")
	paths := []string{page, "/", "/w/local/", "/w/local/live", "/w/local/tasks/" + id + "/output", "/w/local/tasks/" + id + "/output.txt", "/enter/used"}
	for _, path := range paths {
		b.do(chromedp.Navigate(neighbour + path))
	}
	mu.Lock()
	defer mu.Unlock()
	for _, r := range received {
		u.contains(r.Header.Get("Cookie"), "longrein")
		u.lacks(fmt.Sprint(r.URL, r.Header), pass)
	}
	replayed := received[0].Header
	for _, name := range []string{"Sec-Fetch-Site", "Accept-Encoding"} {
		replayed.Del(name)
	}
	for _, path := range paths {
		reply := u.fetchWith(replayed, http.MethodGet, b.base+path, "")
		u.lacks(fmt.Sprint(reply.Header)+string(testkit.Must(io.ReadAll(reply.Body))), "private<", "private\\n", "private\n", "changed", pass)
	}
	replayed.Set("Longrein-Refresh", "1")
	for _, path := range []string{"/w/local/tasks/" + id + "/cancel", "/sign-out"} {
		u.equal(path, u.fetchWith(replayed, http.MethodPost, b.base+path, "").StatusCode, http.StatusResetContent)
	}
	u.equal("the task", u.show(id).Status, api.Running)

	// The browser itself still gets in by a bare address, until one of its windows signs out.
	b.open("/tasks/" + id)
	b.sees("#output-text", "private")
	u.equal("the address", b.eval("location.href"), b.base+"/w/local/tasks/"+id)
	b.eval(`fetch(document.getElementById("sign-out").action, {method: "POST", redirect: "manual"})`)
	b.sees("main", "Sign in")
	b.wasRefused(http.StatusUnauthorized)
}
