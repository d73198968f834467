package service

import (
	"encoding/xml"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/longrein/longrein/internal/install/home"
)

// plist sets ProcessType, without which launchd throttles the daemon and every task.
const plist = xml.Header + `<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
	<key>Label</key>%s
	<key>ProgramArguments</key>
	<array>%s</array>
	<key>EnvironmentVariables</key>
	<dict>
		<key>%s</key>%s
		<key>PATH</key>%s
	</dict>
	<key>ProcessType</key><string>Interactive</string>
	<key>RunAtLoad</key><true/>
	<key>KeepAlive</key>
	<dict><key>SuccessfulExit</key><false/></dict>
	<key>ThrottleInterval</key><integer>%d</integer>
	<key>ExitTimeOut</key><integer>%d</integer>
</dict>
</plist>
`

func launchd(o Options) Service {
	label, domain := "io.github.longrein."+o.name(), fmt.Sprintf("gui/%d", o.UID)
	file, target := filepath.Join(o.UserHome, "Library", "LaunchAgents", label+".plist"), domain+"/"+label
	return Service{
		File: file,
		Content: fmt.Sprintf(plist, plistStrings(label), plistStrings(o.argv()...),
			home.Env, plistStrings(o.Home), plistStrings(o.Path), restartDelay, stopPatience),
		Enable:  [][]string{{"launchctl", "enable", target}, {"launchctl", "bootstrap", domain, file}},
		Disable: [][]string{{"launchctl", "disable", target}},
		Note:    "launchd starts it each time that you log in.",
		loaded:  []string{"launchctl", "print", target},
	}
}

func plistStrings(values ...string) string {
	var out strings.Builder
	for _, value := range values {
		out.WriteString("<string>")
		_ = xml.EscapeText(&out, []byte(value)) // A Builder takes every write.
		out.WriteString("</string>")
	}
	return out.String()
}
