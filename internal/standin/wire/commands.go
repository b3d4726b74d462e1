package wire

import (
	"math"
	"regexp"
	"strings"
	"unicode/utf8"

	json "github.com/go-json-experiment/json/v1"
)

// CommandKind is an application command's type.
type CommandKind int

// The kinds of command.
const (
	SlashCommand CommandKind = iota + 1
	UserCommand
	MessageCommand
	EntryPoint
)

// OptionKind is a command option's type.
type OptionKind int

// The kinds of option.
const (
	Subcommand OptionKind = iota + 1
	SubcommandGroup
	StringOption
	IntegerOption
	BooleanOption
	UserOption
	ChannelOption
	RoleOption
	MentionableOption
	NumberOption
	AttachmentOption
)

// Context is a kind of place where a command can be used.
type Context int

// The contexts.
const (
	InGuild Context = iota
	InBotDM
	InPrivateChannel
)

// InstallKind is what an application has been added to.
type InstallKind int

// The kinds of install.
const (
	GuildInstall InstallKind = iota
	UserInstall
)

// Owners gives the guild's or the user's id for each install that authorizes an interaction.
type Owners map[InstallKind]string

// UserOnly reports whether the application is there through a user's account alone.
func (o Owners) UserOnly() bool { return len(o) == 1 && o[UserInstall] != "" }

// MaxInteger is the largest value of an integer option.
const MaxInteger = 1<<53 - 1

// Command is an application command.
type Command struct {
	ID                       CommandID     `json:"id"`
	ApplicationID            UserID        `json:"application_id"`
	GuildID                  GuildID       `json:"guild_id,omitempty"`
	Version                  CommandID     `json:"version"`
	Kind                     CommandKind   `json:"type"`
	Name                     string        `json:"name"`
	Description              string        `json:"description"`
	Options                  []Option      `json:"options,omitempty"`
	DefaultMemberPermissions *Permissions  `json:"default_member_permissions"`
	DMPermission             *bool         `json:"dm_permission,omitempty"`
	Contexts                 []Context     `json:"contexts"`
	IntegrationTypes         []InstallKind `json:"integration_types,omitempty"`
	NSFW                     bool          `json:"nsfw"`
	Handler                  int           `json:"handler,omitempty"` // an Entry Point's
}

// Option is a command's parameter, subcommand or group.
type Option struct {
	Kind         OptionKind    `json:"type"`
	Name         string        `json:"name"`
	Description  string        `json:"description"`
	Required     bool          `json:"required,omitempty"`
	Autocomplete bool          `json:"autocomplete,omitempty"`
	Choices      []Choice      `json:"choices,omitempty"`
	Options      []Option      `json:"options,omitempty"`
	ChannelKinds []ChannelKind `json:"channel_types,omitempty"`
	MinValue     *float64      `json:"min_value,omitempty"`
	MaxValue     *float64      `json:"max_value,omitempty"`
	MinLength    *int          `json:"min_length,omitempty"`
	MaxLength    *int          `json:"max_length,omitempty"`
}

// Choice is a fixed or suggested value of an option.
type Choice struct {
	Name  string          `json:"name"`
	Value json.RawMessage `json:"value"`
}

// Text returns the value as a user would type it.
func (c Choice) Text() string {
	var text string
	if json.Unmarshal(c.Value, &text) != nil {
		return string(c.Value)
	}
	return text
}

// Nests reports whether k holds further options rather than a value.
func (k OptionKind) Nests() bool { return k == Subcommand || k == SubcommandGroup }

var commandName = regexp.MustCompile(`^[-_ʼ\p{L}\p{N}\p{Devanagari}\p{Thai}]+$`)

// CheckCommands applies the limits on one scope's commands.
func CheckCommands(commands []Command) *Error {
	var f Form
	names := map[CommandKind]map[string]bool{SlashCommand: {}, UserCommand: {}, MessageCommand: {}, EntryPoint: {}}
	for i, c := range commands {
		path := at("", i)
		if names[c.Kind] == nil {
			f.Range(path+".type", int(c.Kind), 1, 4)
			continue
		}
		f.unique(path, "APPLICATION_COMMANDS_DUPLICATE_NAME", c.Name, names[c.Kind])
		for _, context := range c.Contexts {
			f.Range(path+".contexts", int(context), 0, 2)
		}
		for _, install := range c.IntegrationTypes {
			f.Range(path+".integration_types", int(install), 0, 1)
		}
		if c.Kind == UserCommand || c.Kind == MessageCommand {
			f.text(path+".name", c.Name, 1, 32)
			f.text(path+".description", c.Description, 0, 0)
			f.count(path+".options", len(c.Options), 0, 0)
		} else if f.named(path, c.Name, c.Description)+f.options(path, 0, c.Options) > 8000 {
			f.Fail(path, "APPLICATION_COMMAND_TOO_LARGE", "Command exceeds maximum size (8000)")
		}
	}
	if len(names[SlashCommand]) > 100 || len(names[UserCommand]) > 15 || len(names[MessageCommand]) > 15 {
		return ErrCommandQuota
	}
	return f.Err()
}

func (f *Form) named(path, name, description string) int {
	if !commandName.MatchString(name) || utf8.RuneCountInString(name) > 32 || name != strings.ToLower(name) {
		f.Fail(path+".name", "APPLICATION_COMMAND_INVALID_NAME", "Command name is invalid")
	}
	return f.text(path+".name", name, 1, 32) + f.text(path+".description", description, 1, 100)
}

// options checks the children of parent (0 for the command itself) and returns their size.
func (f *Form) options(path string, parent OptionKind, options []Option) (size int) {
	f.count(path+".options", len(options), 0, 25)
	seen := map[string]bool{}
	for i, o := range options {
		path := at(path+".options", i)
		size += f.named(path, o.Name, o.Description) + f.options(path, o.Kind, o.Options) + f.choices(path, o.Kind, o.Choices)
		f.Range(path+".type", int(o.Kind), 1, int(AttachmentOption))
		f.unique(path+".name", "APPLICATION_COMMAND_OPTIONS_NAME_INVALID", o.Name, seen)
		fits := parent == 0 && o.Kind.Nests() == options[0].Kind.Nests() ||
			parent == SubcommandGroup && o.Kind == Subcommand || parent == Subcommand && !o.Kind.Nests()
		if !fits {
			f.Fail(path+".type", "APPLICATION_COMMAND_OPTIONS_TYPE_INVALID", "This type of option is not allowed here")
		}
		if o.Required && (o.Kind.Nests() || i > 0 && !options[i-1].Required) {
			f.Fail(path+".required", "APPLICATION_COMMAND_OPTIONS_REQUIRED_INVALID", "Required options must be placed before non-required options")
		}
		f.bounds(path, o)
	}
	return size
}

func (f *Form) bounds(path string, o Option) {
	numeric := o.Kind == IntegerOption || o.Kind == NumberOption
	if o.Autocomplete && len(o.Choices) > 0 || (o.Autocomplete || len(o.Choices) > 0) && !numeric && o.Kind != StringOption {
		f.Fail(path, "APPLICATION_COMMAND_OPTION_CHOICES_INVALID", "Only text and number options have choices or autocomplete, and never both")
	}
	if (o.MinValue != nil || o.MaxValue != nil) && !numeric || (o.MinLength != nil || o.MaxLength != nil) && o.Kind != StringOption {
		f.Fail(path, "APPLICATION_COMMAND_OPTION_BOUNDS_INVALID", "These bounds do not suit this type of option")
	}
	if least, most := Or(o.MinValue, -MaxInteger), Or(o.MaxValue, MaxInteger); least < -MaxInteger || most > MaxInteger || least > most {
		f.Fail(path+".max_value", "NUMBER_TYPE_OUT_OF_RANGE", "Bounds must be in order and within 2^53")
	}
	f.Range(path+".max_length", Or(o.MaxLength, 6000), 1, 6000)
	f.Range(path+".min_length", Or(o.MinLength, 0), 0, Or(o.MaxLength, 6000))
}

// CheckChoices applies the limits on suggestions for an option of the given kind.
func CheckChoices(kind OptionKind, choices []Choice) *Error {
	var f Form
	f.choices("data", kind, choices)
	return f.Err()
}

func (f *Form) choices(path string, kind OptionKind, choices []Choice) (size int) {
	f.count(path+".choices", len(choices), 0, 25)
	for i, c := range choices {
		path := at(path+".choices", i)
		size += f.text(path+".name", c.Name, 1, 100) + f.text(path+".value", c.Text(), 0, 100)
		var number float64
		isNumber := json.Unmarshal(c.Value, &number) == nil
		if len(c.Value) == 0 || isNumber == (kind == StringOption) || kind == IntegerOption && number != math.Trunc(number) {
			f.Fail(path+".value", "APPLICATION_COMMAND_CHOICE_TYPE_INVALID", "The value does not match the option's type")
		}
	}
	return size
}
