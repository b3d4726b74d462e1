package discord

import (
	"time"

	"github.com/fitchbot/fitch/internal/base/ids"
)

// InteractionType says what a person did.
type InteractionType int

// The interaction types, by Discord's numbers.
const (
	CommandUsed    InteractionType = 2
	ControlUsed    InteractionType = 3
	Autocompleting InteractionType = 4
	ModalSubmitted InteractionType = 5
)

// Token answers one interaction. It prints as a placeholder, so that it cannot reach a log.
type Token string

func (Token) String() string { return "[token]" }

// GoString covers %#v.
func (t Token) GoString() string { return t.String() }

// MarshalText covers JSON, and so structured logs.
func (t Token) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// Interaction is a command, a tap, a form or a request for suggestions.
type Interaction struct {
	ID    ids.Interaction
	App   ids.App
	Token Token
	Type  InteractionType
	// Received is the real time at which the three seconds began, as nearly as Fitch can know.
	Received time.Time
	// Behind is how much longer it took to be read than the quickest of late. It is a hint, and never proof of age.
	Behind time.Duration

	Guild       ids.Guild // zero in a DM
	Channel     ids.Channel
	ChannelType ChannelType
	User        User
	UserRoles   []ids.Role
	// UserMay and BotMay are the permissions in this channel; both mean nothing in a DM.
	UserMay, BotMay Permissions
	// NoBotUser says that the app was added to this server without its bot user,
	// so that Fitch can reply there and do nothing else. InviteLink cures it.
	NoBotUser bool
	// AmongFriends says that this is a group DM, or a DM between two people, which no bot can join.
	AmongFriends bool
	// UserInstalled says that the app is here only because someone has it on their own account: for a tap, whoever brought the message.
	UserInstalled bool
	// AccountNames is what those who have a nickname here are called elsewhere.
	AccountNames map[ids.User]string

	// Command is the name with any subcommand: "setup convention".
	Command string
	// CommandOf is the server in which the command is registered; zero for a global one.
	CommandOf ids.Guild
	// Options holds a command's options, or a modal's inputs by id, each as text.
	Options map[string]string
	// Focused names the option that is being autocompleted.
	Focused string
	// FocusedType is its type, which the suggested values must have too.
	FocusedType OptionType
	// Users, Channels and Roles describe the ids among the options.
	Users    map[ids.User]User
	Channels map[ids.Channel]ChosenChannel
	Roles    map[ids.Role]ChosenRole
	// Target is the message that a message command was used on.
	Target *Sent

	// ControlID is the custom id of the button, menu or modal.
	ControlID string
	// Chosen is the value taken from a menu.
	Chosen string
	// Source is the message that holds the control; nil for a modal that a command opened.
	Source *Sent
}

// Wearer is the user with their roles.
func (in *Interaction) Wearer() Wearer { return Wearer{ID: in.User.ID, Roles: in.UserRoles} }

// ForgetServer makes it as if from a DM. Nicknames go too, since a name that is kept under no server is shown in every such place.
func (in *Interaction) ForgetServer() {
	in.Guild = 0
	for id, name := range in.AccountNames {
		if id == in.User.ID {
			in.User.Name = name
		}
		if chosen, ok := in.Users[id]; ok {
			chosen.Name = name
			in.Users[id] = chosen
		}
	}
}

// ChosenChannel is a channel given as an option.
type ChosenChannel struct {
	Type ChannelType
	// BotMay is nil when Discord did not say.
	BotMay *Permissions
}

// ChosenRole is a role given as an option.
type ChosenRole struct {
	Role
	Mentionable bool
	// Judged says that Fault is known for this user, so that Discord need not be asked.
	Judged bool
	Fault  RoleFault
}

// ResponseType is a kind of first response.
type ResponseType int

// The first responses, by Discord's numbers.
const (
	NewMessage      ResponseType = 4
	DeferredMessage ResponseType = 5
	DeferredUpdate  ResponseType = 6
	UpdatedMessage  ResponseType = 7
	Suggestions     ResponseType = 8
	OpenModal       ResponseType = 9
)

// Response is the first response to an interaction. Type says which other fields count.
type Response struct {
	Type    ResponseType
	Message Message
	Private bool
	Modal   Modal
	Choices []Choice
}
