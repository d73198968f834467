package config

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/longrein/longrein/internal/text/redact"
)

// errBaseURL marks a value that is never shown, since a key may have been pasted into it.
var errBaseURL = errors.New("it must be an http or https URL")

// baseURL checks a URL that paths will be added to, and drops its trailing slashes.
func baseURL(value, example string) (string, error) {
	u, err := url.Parse(value)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.User != nil || strings.ContainsAny(value, "?#") {
		return "", fmt.Errorf("%w with no password or query, such as %s", errBaseURL, example)
	}
	return strings.TrimRight(value, "/"), nil
}

// providerURL is a baseURL that may have a query, as some gateways need.
func providerURL(value, example string) (string, error) {
	root, query, _ := strings.Cut(value, "?")
	root, rootErr := baseURL(root, example)
	_, queryErr := url.ParseQuery(query)
	switch {
	case rootErr != nil:
		return "", fmt.Errorf("%w with no password, such as %s", errBaseURL, example)
	case queryErr != nil || strings.ContainsFunc(query, func(r rune) bool { return r <= ' ' || r == '#' }):
		return "", fmt.Errorf(`%w, and a space, "#", ";" or "%%" in its query must be percent-encoded`, errBaseURL)
	case query == "":
		return root, nil
	}
	return root + "?" + query, nil
}

// hideQuery is for showing a providerURL.
func hideQuery(value string) string {
	root, query, found := strings.Cut(value, "?")
	if !found {
		return value
	}
	return root + "?" + redact.Query(query)
}

func address(name, byDefault, help string) Key[string] {
	return define(Info{Name: name, Default: byDefault, Help: help}, func(value string) (string, error) { return baseURL(value, byDefault) })
}

// proxyURL gives nil for no value. Its error shows nothing of the value, which may hold a password.
func proxyURL(value string) (*url.URL, error) {
	if value == "" {
		return nil, nil
	}
	if !strings.Contains(value, "://") {
		value = "http://" + value
	}
	u, err := url.Parse(value)
	if err != nil || !slices.Contains([]string{"http", "https", "socks5", "socks5h"}, u.Scheme) || u.Hostname() == "" || strings.Trim(u.Path, "/") != "" {
		return nil, errors.New("it must be an http, https or socks5 URL with no path, such as http://proxy.example.com:3128")
	}
	return u, nil
}

// hostsWithPorts reads hosts, each bare, with a port, or within a URL.
func hostsWithPorts(value string) ([]string, error) {
	hosts, err := list(value, ", ")
	for i, host := range hosts {
		if _, err := netip.ParseAddr(host); err == nil {
			continue
		}
		bare := !strings.Contains(host, "://")
		if bare {
			host = "//" + host
		}
		u, err := url.Parse(host)
		if err != nil || u.Hostname() == "" || strings.Contains(u.Host, "*") || bare && strings.Trim(u.Path, "/") != "" {
			return nil, fmt.Errorf("%.60q is not one host; list each name or address, without wildcards or ranges", hosts[i])
		}
		hosts[i] = u.Host
	}
	return hosts, err
}

// hostNames is hostsWithPorts without the ports.
func hostNames(value string) ([]string, error) {
	names, err := hostsWithPorts(strings.ToLower(value))
	for i, name := range names {
		if host, _, err := net.SplitHostPort(name); err == nil {
			names[i] = host
		}
	}
	return names, err
}
