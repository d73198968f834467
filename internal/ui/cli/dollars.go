package cli

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/longrein/longrein/internal/text/words"
)

// bareAmount returns the number in an amount such as "$5" or "5 USD".
func bareAmount(text string) (string, error) {
	if strings.Contains(text, ",") {
		return "", usagef("%.40q has a comma, which could mark thousands or decimals; write it as 1500 or 1.50", text)
	}
	number := strings.TrimSuffix(strings.ToLower(strings.TrimSpace(text)), "usd")
	return strings.TrimSpace(strings.Trim(number, "$")), nil
}

// parseDollars returns millionths of a dollar, exactly.
func parseDollars(text string) (int64, error) {
	number, err := bareAmount(text)
	if err != nil {
		return 0, err
	}
	parts := regexp.MustCompile(`^(\d{0,9})(?:\.(\d{0,6}))?$`).FindStringSubmatch(number)
	if parts == nil || parts[1]+parts[2] == "" {
		return 0, usagef("%.40q is not an amount of dollars below a billion, with at most six decimals, such as 25 or 0.50", text)
	}
	return strconv.ParseInt(parts[1]+(parts[2] + "000000")[:6], 10, 64)
}

// dollarsFlag is a flag that takes an amount of money.
type dollarsFlag struct{ usd *float64 }

func (f *dollarsFlag) Type() string   { return "DOLLARS" }
func (f *dollarsFlag) String() string { return "" }

func (f *dollarsFlag) Set(text string) error {
	number, err := bareAmount(text)
	if err != nil {
		return err
	}
	usd, err := strconv.ParseFloat(number, 64)
	if err != nil || usd < 0 || math.IsNaN(usd) || math.IsInf(usd, 0) {
		return errors.New(`give dollars, such as 5 or 0.50; a shell takes an unquoted "$5" for a variable`)
	}
	f.usd = &usd
	return nil
}

func exactDollars(micros int64) string {
	if micros < 0 {
		return "-" + exactDollars(-micros)
	}
	fraction := fmt.Sprintf("%06d", micros%1e6)
	return fmt.Sprintf("$%d.%s%s", micros/1e6, fraction[:2], strings.TrimRight(fraction[2:], "0"))
}

func dollars(usd *float64) string {
	return words.OrUnknown(usd, func(usd float64) string { return "$" + words.Figure(usd) })
}
