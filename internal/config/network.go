package config

import (
	"fmt"
	"net"
	"strconv"
	"strings"
)

// The settings of a team's server.
var (
	Listen = define(Info{
		Name: "listen", Restart: true,
		Help: "Also serve TCP, for callers with keys, at this address: 127.0.0.1:7420, or :7420 for every interface.",
	}, ListenAddress)
	TLSCert = define(Info{Name: "tls.cert", Restart: true, Help: "A PEM certificate chain to serve TCP with."}, optionalFile)
	TLSKey  = define(Info{Name: "tls.key", Restart: true, Help: "The PEM file of that certificate's private key."}, optionalFile)

	ServerNames = define(Info{
		Name: "server_names",
		Help: "Further names that this server goes by, such as a load balancer's. /mcp and the dashboard refuse any other.",
	}, hostNames)

	WorkspaceConnections = define(Info{
		Name: "workspace.max_connections", Default: "1024", Restart: true,
		Help: "How many waits, event streams and open pages one workspace, or one account, may have on a node.",
	}, connections)
)

// MaxConnections is how many TCP connections a node keeps open.
const MaxConnections = 4096

func connections(value string) (int, error) {
	const most = MaxConnections * 3 / 8 // half of the seats
	n, err := strconv.Atoi(value)
	if err != nil || n < 1 || n > most {
		return 0, fmt.Errorf("%.40q is not a whole number from 1 to %d; for more, add a node", value, most)
	}
	return n, nil
}

// ListenAddress checks an address to serve TCP at.
func ListenAddress(value string) (string, error) {
	value = strings.TrimSpace(value)
	if value == "" {
		return "", nil
	}
	if _, err := strconv.ParseUint(value, 10, 16); err == nil {
		return "", fmt.Errorf("%[1]s is only a port; write 127.0.0.1:%[1]s for this machine, or :%[1]s for every interface", value)
	}
	_, port, err := net.SplitHostPort(value)
	if _, portErr := strconv.ParseUint(port, 10, 16); err != nil || portErr != nil {
		return "", fmt.Errorf("%.60q is not a host and a port, such as 127.0.0.1:7420 or :7420", value)
	}
	return value, nil
}

func optionalFile(value string) (string, error) {
	if value == "" {
		return "", nil
	}
	return absolute(value)
}
