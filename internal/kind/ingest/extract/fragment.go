package extract

// htmlText converts all the HTML that a book, a feed or a notebook holds.
func htmlText(fragment, address string) string {
	root, err := parse([]byte(fragment))
	if err != nil {
		return words([]byte(fragment)).Text
	}
	text, _ := markdown(root)
	return text
}
