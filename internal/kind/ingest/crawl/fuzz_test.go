package crawl

import (
	"net/url"
	"path"
	"slices"
	"strings"
	"testing"
)

func FuzzRobots(f *testing.F) {
	f.Add("User-agent: *\nDisallow: /a*b$\nAllow: /a%2fb\nCrawl-delay: 1e9\nSitemap: /map.xml", "a/b?c=%7E")
	f.Add("\ufeffuser-agent: LongRein/1\rallow: /%\r\ncrawl-delay: NaN # soon", "%25")
	f.Fuzz(func(t *testing.T, file, page string) {
		robots := ParseRobots([]byte(file))
		if robots.Delay < 0 || robots.Delay > longestDelay {
			t.Errorf("the delay is %s", robots.Delay)
		}
		address := FolderOf(site + "/").Within(site + "/" + page)
		if address == "" {
			return
		}
		robots.Allows(address)
		// A rule that spells out an address keeps a crawl from it.
		target := parse(address).RequestURI()
		if !strings.ContainsAny(target, "*$") && ParseRobots([]byte("User-agent: *\nDisallow: "+target)).Allows(address) {
			t.Errorf("%s is allowed, against its own rule", address)
		}
	})
}

func FuzzSitemap(f *testing.F) {
	f.Add([]byte(`<?xml version="1.0" encoding="latin1"?><urlset><url><loc>https://docs.test/?a&b</loc></url></urlset>`))
	f.Add([]byte(`<sitemapindex><sitemap><loc><![CDATA[/a.xml]]></loc></sitemap></sitemapindex></a>`))
	f.Add([]byte("https://docs.test/a\r\nhttps://docs.test/b"))
	f.Fuzz(func(t *testing.T, data []byte) {
		listed, _ := ParseSitemap(data) // What came before a fault counts too.
		if slices.Contains(listed.Pages, "") || slices.Contains(listed.Sitemaps, "") {
			t.Errorf("%q has an empty address", listed)
		}
	})
}

func FuzzNoLinkLeadsOutOfTheFolder(f *testing.F) {
	f.Add(`<base href="/guide/a/"><a href="../b?jsessionid=1&c#d"><area href="%2e%2e/%2E./x"><iframe src="//www.docs.test/guide/;a/..;/">`)
	f.Add(`[a](keys) [b](<../guide\..\up>) [c](HTTP://DOCS.TEST:443/guide/%zz)`)
	f.Fuzz(func(t *testing.T, page string) {
		const start = site + "/guide/start"
		folder := FolderOf(start)
		for _, link := range slices.Concat(LinksInHTML(start, []byte(page), "").Addresses, LinksInMarkdown(start, page).Addresses) {
			address := folder.Within(link)
			if address == "" {
				continue
			}
			u, err := url.Parse(address)
			if err != nil || u.Scheme+"://"+u.Host != site || !strings.HasPrefix(path.Clean(strings.ReplaceAll(u.Path, `\`, "/"))+"/", "/guide/") {
				t.Errorf("%q is taken to be in the folder", address)
			}
			// After a crash, a crawl knows its pages by that.
			if again := folder.Within(address); again != address {
				t.Errorf("%q is then spelled %q", address, again)
			}
		}
	})
}
