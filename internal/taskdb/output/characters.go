package output

import "unicode/utf8"

// Output is any bytes, and mostly UTF-8. These find the places where it can be cut
// without breaking a character. A byte that is part of none stands alone.

// characterAround returns the bounds of the character that position i lies inside,
// or i twice if it lies between two.
func characterAround(data []byte, i int) (start, end int) {
	for start := max(0, i-utf8.UTFMax+1); start < i; start++ {
		if _, size := utf8.DecodeRune(data[start:]); start+size > i {
			return start, start + size
		}
	}
	return i, i
}

// characterStart moves i back to the start of a character that it lies inside.
func characterStart(data []byte, i int) int {
	start, _ := characterAround(data, i)
	return start
}

// characterEnd moves i on to the end of a character that it lies inside.
func characterEnd(data []byte, i int) int {
	_, end := characterAround(data, i)
	return end
}

// unfinishedCharacter counts the bytes at the end of data that more bytes could make a character of.
func unfinishedCharacter(data []byte) int {
	for n := min(len(data), utf8.UTFMax-1); n > 0; n-- {
		if !utf8.FullRune(data[len(data)-n:]) {
			return n
		}
	}
	return 0
}
