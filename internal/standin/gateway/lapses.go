package gateway

import "encoding/json"

// reviewIdentify notes where an Identify strays from the documented form. Discord may still accept it.
func (g *Server) reviewIdentify(data []byte) {
	var login struct {
		Properties struct{ OS, Browser, Device string }
		Presence   map[string]json.RawMessage
	}
	_ = json.Unmarshal(data, &login) // What cannot be read is missing.
	if p := login.Properties; p.OS == "" || p.Browser == "" || p.Device == "" {
		g.config.Violation("identify needs the properties os, browser and device; the names with $ are deprecated")
	}
	for _, field := range []string{"since", "activities", "status", "afk"} {
		if login.Presence != nil && login.Presence[field] == nil {
			g.config.Violation("identify's presence lacks " + field)
		}
	}
}

func (g *Server) reviewHeartbeat(data []byte) {
	var last *int
	if json.Unmarshal(data, &last) != nil || last != nil && *last < 1 {
		g.config.Violation("a heartbeat holds the last event's number or null, not " + string(data))
	}
}
