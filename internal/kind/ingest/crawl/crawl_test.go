package crawl

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

const site = "https://docs.test"

func TestAFolderHoldsOnlyWhatIsUnderIt(t *testing.T) {
	folder := FolderOf(site + "/guide/start.html?v=1")
	for address, want := range map[string]string{
		site + "/guide/keys#rotate":                 "/guide/keys",
		site + "/guide":                             "/guide",
		"http://WWW.docs.test/guide/a/../b":         "/guide/b",
		site + "/guide/a;jsessionid=9?utm_source=x": "/guide/a",
		site + "/guide/a?PHPSESSID=9&page=2":        "/guide/a?page=2",

		site + "/guide/a?page=2&session_id=0123456789abcdef&sort=a": "/guide/a?page=2&sort=a",
		site + "/guide/talk?session_id=12":                          "/guide/talk?session_id=12",
		site + "/guide/talk?SessionID=keynote":                      "/guide/talk?SessionID=keynote",

		site + "/guides/": "", site + "/": "", site + "/guide/../admin": "", site + "/guide/%2e%2e/admin": "", site + "/guide/..%2Fadmin": "",
		site + "/guide/..%5Cadmin": "", site + "/guide/..;/admin": "", site + ":8443/guide/": "", site + ".other.test/guide/": "",
		"https://me@docs.test/guide/": "", "mailto:me@docs.test": "",
	} {
		if got := strings.TrimPrefix(folder.Within(address), site); got != want {
			t.Errorf("%s is %q, want %q", address, got, want)
		}
	}
}

func TestOnlyASpellingMovesTheStart(t *testing.T) {
	for _, c := range [][3]string{
		{site + "/guide", site + "/guide/", site + "/guide/"},
		{"http://docs.test/guide/", "https://www.docs.test/guide/intro", "https://www.docs.test/guide/"},
		{site + "/guide/", site + "/guide/intro", ""},
		{site + "/guide/", site + "/login", ""},
		{site + "/guide/", "https://other.test/guide/", ""},
	} {
		if got := Moved(c[0], c[1]); got != c[2] {
			t.Errorf("%s to %s gives %q", c[0], c[1], got)
		}
	}
}

func TestRobotsFollowsTheLongestRuleOfOurGroups(t *testing.T) {
	robots := ParseRobots([]byte("\ufeffUser-agent: *\r\nDisallow: /\r\n\r\nSitemap: /map.xml\ruser-agent: other\nUSER-AGENT : Longrein/2 # us\n" +
		"Disallow: /private\nAllow: /private/open\nDisallow: /*.pdf$\nDisallow: /*?print=\nDisallow:\nCrawl-delay: 0.5\n" +
		"User-agent: other\nDisallow: /theirs\nUser-agent: longrein\nDisallow: /tie\nAllow: /tie\nDisallow: /café\nDisallow: /%7eme\n"))
	for path, want := range map[string]bool{
		"/": true, "/private": false, "/private/open/a": true, "/Private": true, "/a/b.pdf": false, "/a.pdf.html": true, "/a?print=1": false,
		"/theirs": true, "/tie": true, "/caf%C3%A9/menu": false, "/~me": false, "/%70rivate": false,
	} {
		if robots.Allows(site+path) != want {
			t.Errorf("%s: want %v", path, want)
		}
	}
	if robots.Delay != time.Second/2 || !slices.Equal(robots.Sitemaps, []string{"/map.xml"}) {
		t.Errorf("got %+v", robots)
	}
	if ParseRobots([]byte("User-agent: *\nDisallow: /")).Allows(site+"/a") || !ParseRobots([]byte("<html>Not found</html>")).Allows(site+"/a") {
		t.Error("without a group of ours, that for everyone applies, and otherwise none")
	}
}

func TestASitemapInEachOfItsForms(t *testing.T) {
	const pages = `<?xml version="1.0"?><urlset xmlns:i="i"><url><loc> https://docs.test/?a&amp;b </loc><i:image><i:loc>picture</i:loc></i:image></url>` +
		`<url><loc><![CDATA[https://docs.test/c]]></loc></url></urlset>`
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, _ = writer.Write([]byte(pages))
	_ = writer.Close()
	for _, data := range []string{pages, packed.String(), strings.Replace(pages, "&amp;", "&", 1), "\ufeffhttps://docs.test/?a&b\r\n\r\nhttps://docs.test/c"} {
		if got, err := ParseSitemap([]byte(data)); err != nil || !slices.Equal(got.Pages, []string{site + "/?a&b", site + "/c"}) {
			t.Errorf("%q gives %q, %v", data, got, err)
		}
	}
	if got, _ := ParseSitemap([]byte(`<sitemapindex><sitemap><loc>more.xml</loc></sitemap></sitemapindex>`)); !slices.Equal(got.Sitemaps, []string{"more.xml"}) {
		t.Errorf("an index gives %q", got)
	}
	if got, err := ParseSitemap([]byte(pages[:len(pages)-30])); err == nil || len(got.Pages) != 1 {
		t.Errorf("one that is cut short gives %q, %v", got, err)
	}
	if _, err := ParseSitemap([]byte("<!doctype html><html><p>Welcome")); !errors.Is(err, ErrNoSitemap) {
		t.Errorf("a page gives %v", err)
	}
}

func TestLinksAreReadAsABrowserReadsThem(t *testing.T) {
	page := "<base href=/guide/v2/><nav><A HREF=' keys.html#top\n'>a</A><a href=keys.html></a><a href='?a=1&amp;b=2'></a><a href='50% off'></a><a href='caf\xe9'></a></nav>" +
		`<script>"<a href=script>"</script><!-- <a href=comment> --><noscript><a href=plain></a></noscript><iframe src=../frame></iframe>` +
		`<a href="javascript:go()"></a><a href="//other.test/"></a>`
	got := strings.Join(LinksInHTML(site+"/guide/", []byte(page), "text/html; charset=latin1").Addresses, " ")
	if got, want := strings.ReplaceAll(got, site+"/guide/", ""), "v2/keys.html v2/?a=1&b=2 v2/50%25%20off v2/caf%C3%A9 v2/plain frame"; got != want {
		t.Errorf("got %s", got)
	}
	if got := LinksInMarkdown(site+"/guide/", `[a](keys.md?v=2 "Keys") [b](https://other.test/)`).Addresses; !slices.Equal(got, []string{site + "/guide/keys.md?v=2"}) {
		t.Errorf("got %s", got)
	}
}

// walk crawls a site that gives each address's text and links, and returns the texts that it found and the number of requests.
func walk(maxPages int, get func(path string) (text string, links []string)) (texts []string, requests int, f *Frontier) {
	f = NewFrontier(FolderOf(site+"/"), Robots{}, maxPages)
	f.Add(site + "/")
	for {
		address := f.Next(0, func(string) bool { return false })
		if address == "" {
			return texts, requests, f
		}
		requests++
		text, links := get(strings.TrimPrefix(address, site))
		for i := range links {
			links[i] = site + links[i]
		}
		repeat := slices.Contains(texts, Fingerprint(address, text))
		f.Read(address, links, repeat)
		if !repeat {
			texts = append(texts, Fingerprint(address, text))
		}
	}
}

func TestSessionIDsEnd(t *testing.T) {
	session := 0
	texts, requests, f := walk(500, func(path string) (string, []string) {
		session++
		var links []string
		for n := range 40 {
			links = append(links, fmt.Sprintf("/%d?visit=%032x", n, session))
		}
		name, _, _ := strings.Cut(path, "?")
		return fmt.Sprintf("Page %s. [Next](%s)", name, links[0]), links
	})
	if unread, _ := f.Unread(); len(texts) != 41 || requests > 41+idleAfter || unread > 0 {
		t.Errorf("%d pages in %d requests, with %d unread", len(texts), requests, unread)
	}
}

func TestAFolderThatHoldsItselfEnds(t *testing.T) {
	_, requests, f := walk(500, func(path string) (string, []string) { return "Index", []string{path + "loop/"} })
	if requests > 3 || f.PassedOver()[Endless] != 1 {
		t.Errorf("%d requests, passing over %v", requests, f.PassedOver())
	}
}

func TestEqualPagesAreFollowedWhileTheyLeadToNewOnes(t *testing.T) {
	for _, list := range []string{"/?page=%d", "/page/%d/"} {
		for _, notices := range []int{0, 6, 40} {
			texts, requests, f := walk(500, func(path string) (string, []string) {
				if strings.HasPrefix(path, "/notice") {
					return path, nil
				}
				page := 1
				_, _ = fmt.Sscanf(path, list, &page)
				links := []string{fmt.Sprintf(list, page+1)}
				if page <= notices {
					links = append(links, fmt.Sprint("/notice", page))
				}
				return "See the side bar.", links
			})
			passed := f.PassedOver()
			if len(texts) != notices+1 || requests > 2*notices+idleAfter+1 || passed[Idle]+passed[Endless] != 1 {
				t.Errorf("%s with %d notices: %d pages in %d requests, passing over %v", list, notices, len(texts), requests, passed)
			}
		}
	}
}

func TestOnlySessionsAndStepsLeavePagesEqual(t *testing.T) {
	for _, c := range []struct {
		pageA, linkA, pageB, linkB string
		equal                      bool
	}{
		{"/x1", "/get?file=x1.bin", "/x2", "/get?file=x2.bin", false},
		{"/x1", "/get;file=x1", "/x2", "/get;file=x2", false},
		{"/x1", "/story?sid=1", "/x2", "/story?sid=2", false},
		{"/x1", "/get?id=0123456789abcdef", "/x2", "/get?id=fedcba9876543210", false},
		{"/?model=1", "/?file=1", "/?model=2", "/?file=2", false},
		{"/a", "/b?PHPSESSID=1&n=1", "/c", "/b?n=1", true},
		{"/a", "/b?sid=0123456789abcdef", "/c", "/b?sid=fedcba9876543210", true},
		{"/days", "/days?n=1", "/days?n=1", "/days?n=2", true},
	} {
		a, b := Fingerprint(site+c.pageA, "[It]("+site+c.linkA+")"), Fingerprint(site+c.pageB, "[It]("+site+c.linkB+")")
		if (a == b) != c.equal {
			t.Errorf("%+v", c)
		}
	}
}

func TestACalendarComesLastAndEndsAtTheLimit(t *testing.T) {
	texts, requests, f := walk(30, func(path string) (string, []string) {
		if strings.HasPrefix(path, "/calendar") {
			return path, []string{"/calendar?day=1" + path[len("/calendar?day="):], "/calendar?day=2" + path[len("/calendar?day="):]}
		}
		if len(path) > 20 {
			return "The end", nil
		}
		return path, []string{"/calendar?day=0", path + "a"}
	})
	if unread, _ := f.Unread(); requests != 30 || unread == 0 || !slices.Contains(texts, Fingerprint(site, "The end")) {
		t.Errorf("%d requests, %d unread; the real pages must come first", requests, unread)
	}
}

func TestRedirectsEnd(t *testing.T) {
	for name, next := range map[string]func(string) string{
		"a loop": func(address string) string {
			return map[string]string{site + "/": site + "/b", site + "/b": site + "/"}[address]
		},
		"a chain": func(address string) string { return address + "a" },
	} {
		f := NewFrontier(FolderOf(site+"/"), Robots{}, 1)
		f.Add(site + "/")
		var err error
		for err == nil {
			address := f.Next(0, func(string) bool { return false })
			if address == "" {
				t.Fatalf("%s ended with no error", name)
			}
			err = f.Redirected(address, next(address))
		}
	}
}
