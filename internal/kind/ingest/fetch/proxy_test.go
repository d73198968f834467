package fetch

import (
	"errors"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

// The proxy answers every request itself, and the name is allowed so that it is not looked up. Nothing but the proxy is dialled.
func TestAProxyIsAskedForNothingThatIsKnownToBePrivate(t *testing.T) {
	var asked atomic.Int32
	proxy := testkit.Must(url.Parse(serve(t, func(w http.ResponseWriter, r *http.Request) {
		asked.Add(1)
		switch {
		case r.Method == http.MethodConnect:
			w.WriteHeader(http.StatusForbidden)
		case r.Header.Get("Proxy-Authorization") == "":
			w.WriteHeader(http.StatusProxyAuthRequired)
		case r.URL.Path == "/inward":
			http.Redirect(w, r, "http://"+r.URL.Query().Get("to"), http.StatusFound)
		default:
			_, _ = io.WriteString(w, r.URL.String())
		}
	})))
	get := func(address string, user *url.Userinfo) (Page, *api.Failure) {
		through := *proxy
		through.User = user
		page, err := Get(t.Context(), address, Options{Proxy: &through, AllowHosts: []string{"docs.test"}})
		failure, _ := errors.AsType[*api.Failure](err)
		return page, failure
	}
	user := url.UserPassword("me", "secret")
	if page, failure := get("http://docs.test/guide", user); string(page.Data) != "http://docs.test/guide" {
		t.Errorf("got %q, %v", page.Data, failure)
	}
	for address, user := range map[string]*url.Userinfo{"https://docs.test/": user, "http://docs.test/": nil} {
		if _, failure := get(address, user); failure == nil || !strings.Contains(failure.Message, "context.proxy") || strings.Contains(failure.Message, "secret") {
			t.Errorf("%s: got %v", address, failure)
		}
	}
	for _, host := range []string{"127.0.0.1", "localhost", "app.localhost", "127.1", "0x7f000001", "2130706433"} {
		host += ":" + proxy.Port()
		for address, requests := range map[string]int32{"http://" + host: 0, "http://docs.test/inward?to=" + host: 1} {
			asked.Store(0)
			if _, failure := get(address, user); failure == nil || failure.Code != CodeAddressRefused || asked.Load() != requests {
				t.Errorf("%s: got %v, after %d requests", address, failure, asked.Load())
			}
		}
	}
}
