package crawl

import (
	"bytes"
	"compress/gzip"
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"golang.org/x/net/html/charset"
)

// maxSitemapBytes is the protocol's limit on one that is unpacked.
const maxSitemapBytes = 50 << 20

// deepestElement is far below any that a sitemap has.
const deepestElement = 32

// Sitemap is the addresses that one lists.
type Sitemap struct{ Pages, Sitemaps []string }

// ErrNoSitemap is for a reply that is something else, such as the page that a site gives for any address.
var ErrNoSitemap = errors.New("it is not a sitemap")

// ParseSitemap reads XML or a list of addresses, either of which may be gzipped. With an error, it returns what came before the fault.
func ParseSitemap(data []byte) (Sitemap, error) {
	if unpacked, err := gzip.NewReader(bytes.NewReader(data)); err == nil {
		data, err = io.ReadAll(io.LimitReader(unpacked, maxSitemapBytes+1))
		if err != nil || len(data) > maxSitemapBytes {
			return Sitemap{}, errors.New("it is damaged, or unpacks to over 50 MiB")
		}
	}
	data = bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\ufeff")))
	if !bytes.HasPrefix(data, []byte("http")) {
		return parseXML(data)
	}
	var listed Sitemap
	for line := range strings.Lines(string(data)) {
		if strings.HasPrefix(line, "http") {
			listed.Pages = append(listed.Pages, strings.TrimSpace(line))
		}
	}
	return listed, nil
}

func parseXML(data []byte) (listed Sitemap, err error) {
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.Strict, decoder.CharsetReader = false, charset.NewReaderLabel // Many leave an & unescaped.
	var into *[]string
	var open []string
	for {
		token, err := decoder.Token()
		switch {
		case err != nil && into == nil:
			return listed, ErrNoSitemap
		case errors.Is(err, io.EOF):
			return listed, nil
		case err != nil || len(open) > deepestElement:
			return listed, errors.New("its XML is malformed")
		}
		switch token := token.(type) {
		case xml.StartElement:
			open = append(open, token.Name.Local)
			switch open[0] {
			case "urlset":
				into = &listed.Pages
			case "sitemapindex":
				into = &listed.Sitemaps
			default:
				return listed, ErrNoSitemap
			}
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			// A picture's loc is a level further down.
			if address := bytes.TrimSpace(token); len(open) == 3 && open[2] == "loc" && len(address) > 0 {
				*into = append(*into, string(address))
			}
		}
	}
}
