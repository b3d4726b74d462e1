package wire

import json "github.com/go-json-experiment/json/v1"

// User is an account.
type User struct {
	ID            UserID  `json:"id"`
	Username      string  `json:"username"`
	GlobalName    *string `json:"global_name"`
	Discriminator string  `json:"discriminator"`
	Avatar        *string `json:"avatar"`
	PublicFlags   int     `json:"public_flags"`
	Bot           bool    `json:"bot,omitempty"`
}

// Member is a user's place in a guild.
type Member struct {
	User        *User        `json:"user,omitempty"`
	Nick        *string      `json:"nick"`
	Avatar      *string      `json:"avatar"`
	Roles       []RoleID     `json:"roles"`
	JoinedAt    string       `json:"joined_at"`
	Deaf        bool         `json:"deaf"`
	Mute        bool         `json:"mute"`
	Pending     bool         `json:"pending"`
	Flags       int          `json:"flags"`
	Permissions *Permissions `json:"permissions,omitempty"`
	// TimedOutUntil stays set after the time-out has ended.
	TimedOutUntil *string `json:"communication_disabled_until"`
}

// Role is a named set of permissions.
type Role struct {
	ID          RoleID      `json:"id"`
	Name        string      `json:"name"`
	Permissions Permissions `json:"permissions"`
	Position    int         `json:"position"`
	Color       int         `json:"color"`
	Hoist       bool        `json:"hoist"`
	Managed     bool        `json:"managed"`
	Mentionable bool        `json:"mentionable"`
	Flags       int         `json:"flags"`
}

// ChannelKind is a channel's type.
type ChannelKind int

// The kinds of channel.
const (
	Text               ChannelKind = 0
	DM                 ChannelKind = 1
	Voice              ChannelKind = 2
	GroupDM            ChannelKind = 3
	Announcement       ChannelKind = 5
	AnnouncementThread ChannelKind = 10
	Thread             ChannelKind = 11
	PrivateThread      ChannelKind = 12
	Forum              ChannelKind = 15
)

// Overwrite changes one role's (type 0) or member's (type 1) permissions in a channel.
type Overwrite struct {
	ID    uint64      `json:"id,string"`
	Type  int         `json:"type"`
	Allow Permissions `json:"allow"`
	Deny  Permissions `json:"deny"`
}

// ThreadMetadata is a thread's state.
type ThreadMetadata struct {
	Archived            bool   `json:"archived"`
	Locked              bool   `json:"locked"`
	AutoArchiveDuration int    `json:"auto_archive_duration"`
	ArchiveTimestamp    string `json:"archive_timestamp"`
}

// Channel is a guild channel, a thread or a DM.
type Channel struct {
	ID             ChannelID      `json:"id"`
	Kind           ChannelKind    `json:"type"`
	GuildID        GuildID        `json:"guild_id,omitempty"`
	Name           string         `json:"name,omitempty"`
	ParentID       ChannelID      `json:"parent_id,omitempty"`
	Position       int            `json:"position"`
	Flags          int            `json:"flags"`
	LastMessageID  *MessageID     `json:"last_message_id"`
	Overwrites     []Overwrite    `json:"permission_overwrites,omitzero"`
	Thread         ThreadMetadata `json:"thread_metadata,omitzero"`
	Recipients     []*User        `json:"recipients,omitempty"`
	OwnerID        UserID         `json:"owner_id,omitempty"`
	Permissions    *Permissions   `json:"permissions,omitempty"`
	AppPermissions *Permissions   `json:"app_permissions,omitempty"`
}

// Emoji is a Unicode emoji, or a custom one when it has an id.
type Emoji struct {
	ID   *string `json:"id"`
	Name string  `json:"name"`
}

// Reaction counts one emoji on a message.
type Reaction struct {
	Emoji        Emoji `json:"emoji"`
	Count        int   `json:"count"`
	CountDetails struct {
		Burst  int `json:"burst"`
		Normal int `json:"normal"`
	} `json:"count_details"`
	Me          bool     `json:"me"`
	MeBurst     bool     `json:"me_burst"`
	BurstColors []string `json:"burst_colors"`
}

// Attachment is an uploaded file.
type Attachment struct {
	ID          AttachmentID `json:"id"`
	Filename    string       `json:"filename"`
	Description string       `json:"description,omitempty"`
	ContentType string       `json:"content_type"`
	Size        int          `json:"size"`
	URL         string       `json:"url"`
	ProxyURL    string       `json:"proxy_url"`
	Width       int          `json:"width,omitempty"`
	Height      int          `json:"height,omitempty"`
}

// InteractionKind is an interaction's type.
type InteractionKind int

// The kinds of interaction that arrive over the gateway.
const (
	CommandUse InteractionKind = iota + 2
	ComponentUse
	Autocomplete
	ModalSubmit
)

// InteractionMetadata says which interaction a message answers.
type InteractionMetadata struct {
	ID     InteractionID   `json:"id"`
	Kind   InteractionKind `json:"type"`
	User   *User           `json:"user"`
	Name   string          `json:"name,omitempty"`
	Owners Owners          `json:"authorizing_integration_owners"`
}

// MessageReference points at the message that another replies to.
type MessageReference struct {
	MessageID       MessageID `json:"message_id"`
	ChannelID       ChannelID `json:"channel_id,omitempty"`
	FailIfNotExists *bool     `json:"fail_if_not_exists,omitempty"`
}

// Message is a message as the API returns it.
type Message struct {
	ID              MessageID            `json:"id"`
	Type            int                  `json:"type"`
	ChannelID       ChannelID            `json:"channel_id"`
	GuildID         GuildID              `json:"guild_id,omitempty"`
	Author          *User                `json:"author"`
	Member          *Member              `json:"member,omitempty"`
	Content         string               `json:"content"`
	Timestamp       string               `json:"timestamp"`
	EditedTimestamp *string              `json:"edited_timestamp"`
	TTS             bool                 `json:"tts"`
	Pinned          bool                 `json:"pinned"`
	MentionEveryone bool                 `json:"mention_everyone"`
	Mentions        []*User              `json:"mentions"`
	MentionRoles    []RoleID             `json:"mention_roles"`
	Attachments     []Attachment         `json:"attachments"`
	Embeds          []Embed              `json:"embeds"`
	Components      []Component          `json:"components"`
	Reactions       []Reaction           `json:"reactions,omitempty"`
	Flags           Flags                `json:"flags"`
	Nonce           json.RawMessage      `json:"nonce,omitempty"`
	WebhookID       UserID               `json:"webhook_id,omitempty"`
	ApplicationID   UserID               `json:"application_id,omitempty"`
	Interaction     *InteractionMetadata `json:"interaction_metadata,omitempty"`
	Reference       *MessageReference    `json:"message_reference,omitempty"`
}

// Interaction is the payload of INTERACTION_CREATE.
type Interaction struct {
	ID                  InteractionID   `json:"id"`
	ApplicationID       UserID          `json:"application_id"`
	Kind                InteractionKind `json:"type"`
	Token               string          `json:"token"`
	Version             int             `json:"version"`
	Data                InteractionData `json:"data"`
	Guild               *PartialGuild   `json:"guild,omitempty"`
	GuildID             GuildID         `json:"guild_id,omitempty"`
	GuildLocale         string          `json:"guild_locale,omitempty"`
	Channel             Channel         `json:"channel"`
	ChannelID           ChannelID       `json:"channel_id"`
	Member              *Member         `json:"member,omitempty"`
	User                *User           `json:"user,omitempty"`
	Message             *Message        `json:"message,omitempty"`
	AppPermissions      Permissions     `json:"app_permissions"`
	Locale              string          `json:"locale"`
	Entitlements        [0]int          `json:"entitlements"`
	Owners              Owners          `json:"authorizing_integration_owners"`
	Context             Context         `json:"context"`
	AttachmentSizeLimit int             `json:"attachment_size_limit"`
}

// PartialGuild is the guild of an interaction.
type PartialGuild struct {
	ID       GuildID   `json:"id"`
	Locale   string    `json:"locale"`
	Features [0]string `json:"features"`
}

// InteractionData is what the user chose, tapped or typed.
type InteractionData struct {
	// ID is a command's snowflake, a string, or a component's id, a number.
	ID            json.RawMessage `json:"id,omitempty"`
	Name          string          `json:"name,omitempty"`
	Kind          CommandKind     `json:"type,omitempty"`
	GuildID       GuildID         `json:"guild_id,omitempty"`
	Options       []Argument      `json:"options,omitempty"`
	TargetID      MessageID       `json:"target_id,omitempty"`
	Resolved      Resolved        `json:"resolved,omitzero"`
	CustomID      string          `json:"custom_id,omitempty"`
	ComponentKind ComponentKind   `json:"component_type,omitempty"`
	Values        []string        `json:"values,omitzero"`
	Components    []Object        `json:"components,omitempty"`
}

// Argument is a filled-in option, or a subcommand with its arguments.
type Argument struct {
	Name    string          `json:"name"`
	Kind    OptionKind      `json:"type"`
	Value   json.RawMessage `json:"value,omitempty"`
	Options []Argument      `json:"options,omitzero"`
	Focused bool            `json:"focused,omitempty"`
}

// Resolved holds the objects that arguments name by id.
type Resolved struct {
	Users    map[UserID]*User      `json:"users,omitempty"`
	Members  map[UserID]*Member    `json:"members,omitempty"`
	Roles    map[RoleID]Role       `json:"roles,omitempty"`
	Channels map[ChannelID]Channel `json:"channels,omitempty"`
	Messages map[MessageID]Message `json:"messages,omitempty"`
}
