//go:build linux

package e2e

import (
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

// forgetfulAgent is the least that speaks ACP. It answers one prompt, and cannot load a session.
const forgetfulAgent = `
reply() { id=${line#*\"id\":}; printf '{"jsonrpc":"2.0","id":%s,"result":%s}\n' "${id%%,*}" "$1"; }
read -r line; reply '{"protocolVersion":1}'
read -r line; reply '{"sessionId":"s"}'
read -r line
echo '{"jsonrpc":"2.0","method":"session/update","params":{"sessionId":"s","update":{"sessionUpdate":"agent_message_chunk","content":{"type":"text","text":"Hello."}}}}'
reply '{"stopReason":"end_turn"}'
`

func TestFollowUpIsRefusedIfItsAgentKeepsNoSessions(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.unsandboxed()
	testkit.WriteFile(t, u.file("agent.sh"), forgetfulAgent)
	u.run("config", "set", "agents.mine.command", "sh "+u.file("agent.sh"))
	first := u.run("agent", "mine", "-q", "--wait", "Say hello")
	u.contains(u.exits(1, "agent", "--continue", first, "Say more").stderr, "keeps no sessions")
	u.lacks(u.run("list"), "Say more")
}
