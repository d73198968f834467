package catalog

import (
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/tailscale/hujson"
	"github.com/tidwall/gjson"
)

// allowOtherServers returns the arguments with which Gemini, or Qwen, starts every MCP server but longrein's.
// They have no flag that leaves one out, so the others are read from their settings and extensions.
func allowOtherServers(home, project, manifest string) (args []string) {
	files := []string{filepath.Join(home, "settings.json"), filepath.Join(project, "settings.json")}
	extensions, _ := os.ReadDir(filepath.Join(home, "extensions"))
	for _, extension := range extensions {
		files = append(files, filepath.Join(home, "extensions", extension.Name(), manifest))
	}
	servers := map[string]gjson.Result{}
	var ownLists []gjson.Result
	for _, file := range files {
		settings := readSettings(file)
		maps.Copy(servers, settings.Get("mcpServers").Map())
		ownLists = append(ownLists, settings.Get("mcp.allowed").Array()...)
		ownLists = append(ownLists, settings.Get("mcp.excluded").Array()...)
	}
	// The flag would replace a list of the user's own.
	if !servers[ownServer].Exists() || len(ownLists) > 0 {
		return nil
	}
	delete(servers, ownServer)
	servers["no-other-server"] = gjson.Result{} // An empty list allows all.
	for _, name := range slices.Sorted(maps.Keys(servers)) {
		args = append(args, "--allowed-mcp-server-names="+name)
	}
	return args
}

// readSettings reads JSON with comments. A file that cannot be read is the agent's to report.
func readSettings(path string) gjson.Result {
	const maxBytes = 4 << 20
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() > maxBytes {
		return gjson.Result{}
	}
	text, _ := os.ReadFile(path)
	text, _ = hujson.Standardize(text)
	return gjson.ParseBytes(text)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
