package wire

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/discord"
)

const subcommandGroup discord.OptionType = 2

type interaction struct {
	ID        ids.Interaction         `json:"id"`
	App       ids.App                 `json:"application_id"`
	Token     string                  `json:"token"`
	Type      discord.InteractionType `json:"type"`
	Guild     ids.Guild               `json:"guild_id"`
	ChannelID ids.Channel             `json:"channel_id"`
	Channel   struct {
		ID   ids.Channel         `json:"id"`
		Type discord.ChannelType `json:"type"`
	} `json:"channel"`
	Member Member      `json:"member"`
	User   User        `json:"user"`
	BotMay Permissions `json:"app_permissions"`
	// Owners has a key for each way in which the app is installed here.
	Owners  map[int]string `json:"authorizing_integration_owners"`
	Context int            `json:"context"`
	Message *Sent          `json:"message"`
	Data    struct {
		Name       string        `json:"name"`
		Guild      ids.Guild     `json:"guild_id"`
		Options    []givenOption `json:"options"`
		Resolved   resolved      `json:"resolved"`
		Target     ids.Message   `json:"target_id"`
		CustomID   string        `json:"custom_id"`
		Values     []string      `json:"values"`
		Components []node        `json:"components"`
	} `json:"data"`
}

type givenOption struct {
	Name    string             `json:"name"`
	Type    discord.OptionType `json:"type"`
	Value   scalar             `json:"value"`
	Focused bool               `json:"focused"`
	Options []givenOption      `json:"options"`
}

// scalar is a string, number or boolean as text. An option's declared type cannot be
// trusted, since a number that is being autocompleted comes as whatever was typed.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	if data[0] == '"' || string(data) == "null" {
		return json.Unmarshal(data, (*string)(s))
	}
	*s = scalar(data)
	return nil
}

type resolved struct {
	Users    map[ids.User]User    `json:"users"`
	Members  map[ids.User]Member  `json:"members"`
	Messages map[ids.Message]Sent `json:"messages"`
	Channels map[ids.Channel]struct {
		Type   discord.ChannelType `json:"type"`
		BotMay *Permissions        `json:"app_permissions"`
	} `json:"channels"`
	Roles map[ids.Role]Role `json:"roles"`
}

// Interaction reads an INTERACTION_CREATE event, all but Received.
func Interaction(data []byte) (*discord.Interaction, error) {
	var raw interaction
	if err := Decode(data, &raw); err != nil {
		return nil, err
	}
	if raw.Member.User.ID == 0 {
		raw.Member.User = raw.User
	}
	switch {
	case raw.Type < discord.CommandUsed || raw.Type > discord.ModalSubmitted:
		return nil, fmt.Errorf("interactions of type %d are unknown", raw.Type)
	case raw.ID == 0 || raw.Token == "" || raw.Member.User.ID == 0:
		return nil, errors.New("the interaction has no id, token or user")
	}
	in := &discord.Interaction{
		ID: raw.ID, App: raw.App, Token: discord.Token(raw.Token), Type: raw.Type,
		Guild: raw.Guild, Channel: cmp.Or(raw.Channel.ID, raw.ChannelID), ChannelType: raw.Channel.Type,
		User: raw.Member.Value(), UserRoles: raw.Member.Roles,
		UserMay: discord.Permissions(raw.Member.Permissions), BotMay: discord.Permissions(raw.BotMay),
		Command: raw.Data.Name, CommandOf: raw.Data.Guild, Options: map[string]string{}, ControlID: raw.Data.CustomID,
	}
	_, byServer := raw.Owners[serverInstall]
	in.UserInstalled, in.AmongFriends = len(raw.Owners) > 0 && !byServer, raw.Context == privateChannelContext
	in.NoBotUser = in.Guild != 0 && in.UserInstalled
	if raw.Member.Nick != "" {
		put(&in.AccountNames, in.User.ID, raw.Member.User.Value().Name)
	}
	readOptions(in, raw.Data.Options)
	eachControl(raw.Data.Components, func(n node) { in.Options[n.CustomID] = n.Value })
	raw.Data.Resolved.fill(in)
	if target, ok := raw.Data.Resolved.Messages[raw.Data.Target]; ok {
		in.Target = new(target.Value())
	}
	if len(raw.Data.Values) > 0 {
		in.Chosen = raw.Data.Values[0]
	}
	if raw.Message != nil {
		in.Source = new(raw.Message.Value())
	}
	return in, nil
}

func readOptions(in *discord.Interaction, options []givenOption) {
	for _, o := range options {
		if o.Type == discord.Subcommand || o.Type == subcommandGroup {
			in.Command += " " + o.Name
			readOptions(in, o.Options)
			continue
		}
		in.Options[o.Name] = string(o.Value)
		if o.Focused {
			in.Focused, in.FocusedType = o.Name, o.Type
		}
	}
}

func (r resolved) fill(in *discord.Interaction) {
	for id, user := range r.Users {
		put(&in.Users, id, Member{User: user, Nick: r.Members[id].Nick}.Value())
		if r.Members[id].Nick != "" {
			put(&in.AccountNames, id, user.Value().Name)
		}
	}
	for id, channel := range r.Channels {
		put(&in.Channels, id, discord.ChosenChannel{Type: channel.Type, BotMay: (*discord.Permissions)(channel.BotMay)})
	}
	for id, role := range r.Roles {
		put(&in.Roles, id, discord.ChosenRole{Role: role.Value(), Mentionable: role.Mentionable})
	}
}

// put makes the map only when needed, since most interactions resolve nothing.
func put[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}
