package config

import (
	"github.com/longrein/longrein/api"
)

// The settings of context requests.
var (
	ContextConcurrency = concurrency(api.KindContext, 8)
	ContextAllowHosts  = define(Info{
		Name: "context.allow_hosts",
		Help: "Hosts that may be fetched though their addresses are private, loopback or link-local. With a port, only that port.",
	}, hostsWithPorts)
	ContextProxy = define(Info{
		Name: "context.proxy", Secret: true,
		Help: "The proxy for fetching pages, as an http, https or socks5 URL. It must itself refuse private addresses. Without it, no proxy is used.",
	}, proxyURL)

	SpotifyClientID     = define(Info{Name: "spotify.client_id", Help: "The client ID of your Spotify app."}, apiKey)
	SpotifyClientSecret = define(Info{Name: "spotify.client_secret", Secret: true, Help: "That app's client secret."}, apiKey)
	SpotifyBaseURL      = address("spotify.base_url", "https://api.spotify.com", "Where to reach Spotify's Web API.")
	SpotifyTokenURL     = address("spotify.token_url", "https://accounts.spotify.com/api/token", "Where Spotify gives out access tokens.")
	MusicBrainzBaseURL  = address("musicbrainz.base_url", "https://musicbrainz.org/ws/2", "Where to reach MusicBrainz.")
)
