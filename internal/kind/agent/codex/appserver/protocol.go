package appserver

import (
	"context"
	"encoding/json"
	"regexp"

	"github.com/longrein/longrein/internal/install/version"
)

// These are the parts of the protocol that longrein reads.
// "codex app-server generate-json-schema --experimental" prints all of it.

// Object is a request's parameters.
type Object = map[string]any

// Raw is a result or parameters, not yet decoded.
type Raw = json.RawMessage

// Text is a message to the model.
func Text(text string) []Object { return []Object{{"type": "text", "text": text}} }

// initialize returns Codex's version, or "" if it does not say.
func (s *Server) initialize(ctx context.Context) (string, error) {
	var reply struct{ UserAgent string }
	err := s.Call(ctx, "initialize", Object{
		"clientInfo":   Object{"name": "longrein", "version": version.String()},
		"capabilities": Object{"experimentalApi": true}, // for thread/backgroundTerminals/clean
	}, &reply)
	if err != nil {
		return "", err
	}
	s.send(Object{"method": "initialized"})
	if match := regexp.MustCompile(`^[^/]*/(\d+\.\d+\.\d+)`).FindStringSubmatch(reply.UserAgent); match != nil {
		return match[1], nil
	}
	return "", nil
}

// Settings is the reply to config/read: the user's settings in force.
type Settings struct {
	Config struct {
		DeveloperInstructions string `json:"developer_instructions"`
		MCPServers            map[string]struct {
			Command string
			Args    []string
			URL     string
		} `json:"mcp_servers"`
		WorkspaceWrite struct {
			WritableRoots       []string `json:"writable_roots"`
			NetworkAccess       bool     `json:"network_access"`
			ExcludeSlashTmp     bool     `json:"exclude_slash_tmp"`
			ExcludeTmpdirEnvVar bool     `json:"exclude_tmpdir_env_var"`
		} `json:"sandbox_workspace_write"`
		CommandEnvironment struct {
			Exclude []string
			Set     map[string]string
		} `json:"shell_environment_policy"`
		DefaultPermissions string `json:"default_permissions"`
		Permissions        map[string]struct {
			Extends string
			// Filesystem gives each path its access, or a table of paths within it.
			Filesystem Object
		}
	}
}

// Models is the reply to model/list.
type Models struct {
	Data []struct{ ID string }
}

// Thread is the reply to thread/start and thread/resume.
type Thread struct {
	Thread struct{ ID string }
	Model  string
}

// Notification holds the fields of all the notifications that longrein reads.
type Notification struct {
	ThreadID string
	TurnID   string
	Turn     Turn
	Item     Item

	ItemID string // item/agentMessage/delta
	Delta  string

	Diff string // turn/diff/updated

	TokenUsage struct{ Total, Last Usage } // thread/tokenUsage/updated

	Error     *TurnError // error
	WillRetry bool

	RateLimits Limit // account/rateLimits/updated

	ToModel string // model/rerouted

	Plan []struct{ Step, Status string } // turn/plan/updated

	RequestID Raw // serverRequest/resolved
}

// Request holds the fields of all the server's requests that longrein reads.
type Request struct {
	ThreadID string
	ItemID   string
	Reason   string

	// item/commandExecution/requestApproval
	Command, Cwd           string
	AdditionalPermissions  Raw
	NetworkApprovalContext struct{ Host string }

	Permissions Raw // item/permissions/requestApproval

	// item/tool/requestUserInput
	Questions []struct {
		ID, Question string
		IsSecret     bool
		Options      []struct{ Label string }
	}

	// mcpServer/elicitation/request
	ServerName, Message string
	Meta                struct {
		ApprovalKind string `json:"codex_approval_kind"`
		ToolParams   Raw    `json:"tool_params"`
	} `json:"_meta"`
}

// Turn is one prompt and all the work that answers it.
type Turn struct {
	ID     string
	Status string // inProgress, completed, interrupted or failed
	Error  *TurnError
}

// Item is one step of a turn. It can start and never complete.
type Item struct {
	Type, ID, Status string

	Text      string // agentMessage, plan
	Questions []struct {
		Title   string
		Options []string
	} // agentMessage
	Summary  []string // reasoning
	ClientID string   // userMessage

	// commandExecution
	Command, AggregatedOutput string
	ExitCode                  *int

	// mcpToolCall; collabAgentToolCall has a Tool too
	Server, Tool string
	Arguments    Raw
	Result       struct{ Content []struct{ Text string } }
	Error        struct{ Message string }

	Prompt  string // collabAgentToolCall
	Query   string // webSearch
	Path    string // imageView
	Changes []struct {
		Path string
		Kind struct {
			Type     string // add, update or delete
			MovePath string `json:"move_path"`
		}
	} // fileChange
}

// Usage counts tokens.
type Usage struct {
	TotalTokens, InputTokens, CachedInputTokens, OutputTokens, ReasoningOutputTokens int64
}

// Limit is news of one of the account's usage limits. A window that it lacks is unchanged.
type Limit struct {
	LimitID            string
	Primary, Secondary *Window
}

// Window is the state of a usage limit over one span of time.
type Window struct {
	UsedPercent float64
	ResetsAt    int64 // Unix seconds; 0 if unknown
}

// TurnError says why a turn, or one request of it, failed.
type TurnError struct {
	Message           string
	AdditionalDetails string
	CodexErrorInfo    ErrorInfo
}

// ErrorInfo classifies a [TurnError].
type ErrorInfo struct {
	Name       string
	HTTPStatus int
}

// UnmarshalJSON reads either form: a name, or an object whose one key is the name.
func (e *ErrorInfo) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, &e.Name) == nil {
		return nil
	}
	var object map[string]struct{ HTTPStatusCode int }
	_ = json.Unmarshal(data, &object) // A form that we do not know still has its message.
	for name, details := range object {
		e.Name, e.HTTPStatus = name, details.HTTPStatusCode
	}
	return nil
}
