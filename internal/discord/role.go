package discord

import (
	"cmp"
	"slices"

	"github.com/fitchbot/fitch/internal/base/ids"
)

// RoleFault is why Fitch may not give a role away. Zero is none.
type RoleFault int

// The faults, in the order in which they are looked for.
const (
	RoleDeleted    RoleFault = iota + 1
	RoleOfEveryone           // it is @everyone
	RoleManaged              // it belongs to a bot, a subscription or the server's boosters
	RoleModerates            // it carries a Moderating permission, in the server or in one channel
	RoleAboveAsker           // whoever chose it lacks Manage Roles in the server at large, or a higher role
	NoManageRoles            // Fitch lacks Manage Roles
	RoleAboveBot             // it is not below Fitch's highest role
)

// Moderating is every permission that gives power over a server or its members.
const Moderating = Administrator | ManageServer | ManageRoles | ManageMessages | ManageThreads | ManageEvents | MentionEveryone |
	1<<1 | 1<<2 | 1<<40 | 1<<27 | // kick, ban, time out, rename
	1<<22 | 1<<23 | 1<<24 | // mute, deafen, move
	1<<4 | 1<<29 | 1<<30 | 1<<51 | // manage channels, webhooks and expressions; pin
	1<<7 | 1<<19 | 1<<41 // see the audit log, insights and earnings

// Role is what Fitch knows of a role.
type Role struct {
	ID       ids.Role
	May      Permissions
	Position int32
	Managed  bool
}

// Wearer is a member with their roles.
type Wearer struct {
	ID    ids.User
	Roles []ids.Role
}

// Grant is a Moderating permission that a channel allows a role.
type Grant struct {
	Channel ids.Channel
	Role    ids.Role
}

// Hierarchy is all that decides who may give which role in a server.
type Hierarchy struct {
	Guild  ids.Guild
	Owner  ids.User
	Bot    Wearer
	Roles  []Role
	Grants []Grant
}

// Fault finds why Fitch may not give a role away. Discord does not check who asked a bot to, so an asker,
// unless zero, must be able to give it too. Only the owner stands above the order of roles; an administrator does not.
func (h *Hierarchy) Fault(id ids.Role, asker Wearer) RoleFault {
	at := slices.IndexFunc(h.Roles, func(r Role) bool { return r.ID == id })
	if at < 0 {
		return RoleDeleted
	}
	role := h.Roles[at]
	askerManages, askerAbove := h.standing(asker, role)
	botManages, botAbove := h.standing(h.Bot, role)
	switch {
	case id == ids.Role(h.Guild):
		return RoleOfEveryone
	case role.Managed:
		return RoleManaged
	case role.May&Moderating != 0 || slices.ContainsFunc(h.Grants, func(g Grant) bool { return g.Role == id }):
		return RoleModerates
	case asker.ID != 0 && asker.ID != h.Owner && (!askerManages || !askerAbove):
		return RoleAboveAsker
	case !botManages:
		return NoManageRoles
	case !botAbove:
		return RoleAboveBot
	}
	return 0
}

// standing says whether a member has Manage Roles in the server at large, and a role above another.
func (h *Hierarchy) standing(who Wearer, other Role) (manages, above bool) {
	for _, role := range h.Roles {
		held := slices.Contains(who.Roles, role.ID)
		manages = manages || (held || role.ID == ids.Role(h.Guild)) && role.May.Has(ManageRoles)
		// Of two roles in one position, the older is the higher.
		above = above || held && cmp.Or(cmp.Compare(role.Position, other.Position), cmp.Compare(other.ID, role.ID)) > 0
	}
	return manages, above
}
