package api

// KindCrawl reads the pages under a URL's folder, each in a child of the kind [KindContext]. Its input is a
// [ContextInput], and its result a [ContextResult]. A context task that is submitted with crawl is of this kind.
const KindCrawl = "crawl"

// CrawlCounts says what became of the addresses that a crawl found.
type CrawlCounts struct {
	Folder     string `json:"folder" doc:"The address that all of its pages are under."`
	Pages      int    `json:"pages" doc:"Those that were read, without the repeats."`
	Unchanged  int    `json:"unchanged" doc:"Of those, how many the site did not send again."`
	Repeats    int    `json:"repeats" doc:"Those with the text of another, which is stored once."`
	Failed     int    `json:"failed"`
	PassedOver int    `json:"passedOver" doc:"A warning says why."`
	Unread     int    `json:"unread" doc:"Those that max_pages left no room for."`
}

// FailDisallowed is the [Failure] code of a crawl that robots.txt allows no page.
const FailDisallowed = "robots_disallowed"
