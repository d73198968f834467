package cli

import (
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"os"
	"slices"
	"strconv"
	"strings"
)

// refuseOtherUsers keeps a sign-in link from the machine's other users, who can read it in the command line of
// the browser that it was given to. Root is let in, since it relays connections under WSL.
func refuseOtherUsers(next http.Handler, owners func(*http.Request) []int) http.Handler {
	isOther := func(user int) bool { return user != 0 && user != os.Getuid() }
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, "/enter/") && slices.ContainsFunc(owners(r), isOther) {
			http.Error(w, `This link is for the user who ran "longrein ui". To open it as another, run "longrein ui --no-open".`, http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// socketOwners returns the users that have a socket from a request's port to the one that it came in on. Only Linux says.
func socketOwners(r *http.Request) (users []int) {
	const local, remote, owner = 1, 2, 7 // the columns of the kernel's tables
	client, err := netip.ParseAddrPort(r.RemoteAddr)
	server, ok := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	if err != nil || !ok {
		return nil
	}
	from, to := fmt.Sprintf(":%04X", client.Port()), fmt.Sprintf(":%04X", server.Port)
	for _, path := range []string{"/proc/net/tcp", "/proc/net/tcp6"} {
		table, _ := os.ReadFile(path) // Other systems have none.
		for line := range strings.Lines(string(table)) {
			columns := strings.Fields(line)
			if len(columns) > owner && strings.HasSuffix(columns[local], from) && strings.HasSuffix(columns[remote], to) {
				user, _ := strconv.Atoi(columns[owner]) // The kernel writes a number.
				users = append(users, user)
			}
		}
	}
	return users
}
