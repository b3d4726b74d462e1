package wire

import "iter"

// ComponentKind is a component's type.
type ComponentKind int

// The kinds of component.
const (
	ActionRow ComponentKind = iota + 1
	Button
	StringSelect
	TextInput
	UserSelect
	RoleSelect
	MentionableSelect
	ChannelSelect
	Section
	TextDisplay
	Thumbnail
	MediaGallery
	FileDisplay
	Separator
	Container ComponentKind = 17
	Label     ComponentKind = 18
)

// LinkStyle is the style of a button that opens a URL.
const LinkStyle = 5

// Component is any part of a message's or a modal's layout.
type Component struct {
	Kind        ComponentKind  `json:"type"`
	ID          int            `json:"id,omitempty"`
	CustomID    string         `json:"custom_id,omitempty"`
	Style       int            `json:"style,omitempty"`
	Label       string         `json:"label,omitempty"`
	Description string         `json:"description,omitempty"`
	Emoji       Emoji          `json:"emoji,omitzero"`
	URL         string         `json:"url,omitempty"`
	Disabled    bool           `json:"disabled,omitempty"`
	Placeholder string         `json:"placeholder,omitempty"`
	Options     []SelectOption `json:"options,omitempty"`
	MinValues   *int           `json:"min_values,omitempty"`
	MaxValues   *int           `json:"max_values,omitempty"`
	MinLength   *int           `json:"min_length,omitempty"`
	MaxLength   *int           `json:"max_length,omitempty"`
	Required    *bool          `json:"required,omitempty"`
	Value       string         `json:"value,omitempty"`
	Content     string         `json:"content,omitempty"`
	Components  []Component    `json:"components,omitempty"`
	Component   *Component     `json:"component,omitempty"`
	Accessory   *Component     `json:"accessory,omitempty"`
	Items       []GalleryItem  `json:"items,omitempty"`
	Media       Media          `json:"media,omitzero"`
	File        Media          `json:"file,omitzero"`
	Name        string         `json:"name,omitempty"`
	Size        int            `json:"size,omitempty"`
	Spoiler     bool           `json:"spoiler,omitempty"`
	Divider     *bool          `json:"divider,omitempty"`
	Spacing     *int           `json:"spacing,omitempty"`
	AccentColor *int           `json:"accent_color,omitempty"`
}

// GalleryItem is one picture of a gallery. Its Description is the alt text.
type GalleryItem struct {
	Media       Media  `json:"media"`
	Description string `json:"description,omitempty"`
	Spoiler     bool   `json:"spoiler,omitempty"`
}

// Media is the address of a picture or a file. Discord fills in the rest.
type Media struct {
	URL          string       `json:"url"`
	ProxyURL     string       `json:"proxy_url,omitempty"`
	ContentType  string       `json:"content_type,omitempty"`
	Width        int          `json:"width,omitempty"`
	Height       int          `json:"height,omitempty"`
	AttachmentID AttachmentID `json:"attachment_id,omitempty"`
}

// SelectOption is one line of a string select.
type SelectOption struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
	Emoji       Emoji  `json:"emoji,omitzero"`
	Default     bool   `json:"default,omitempty"`
}

// Modal is a pop-up form.
type Modal struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []Component `json:"components"`
}

// Or returns what p points at, or the default when it was left out.
func Or[T any](p *T, otherwise T) T {
	if p == nil {
		return otherwise
	}
	return *p
}

// Walk yields every component of a layout with its path, parents first.
func Walk(layout []Component) iter.Seq2[string, Component] {
	return func(yield func(string, Component) bool) {
		WalkInPlace(layout)(func(path string, c *Component) bool { return yield(path, *c) })
	}
}

// WalkInPlace is Walk for a caller that changes the components.
func WalkInPlace(layout []Component) iter.Seq2[string, *Component] {
	return func(yield func(string, *Component) bool) {
		for i := range layout {
			if !layout[i].walk(at("components", i), yield) {
				return
			}
		}
	}
}

func (c *Component) walk(path string, yield func(string, *Component) bool) bool {
	if c == nil {
		return true
	}
	if !yield(path, c) {
		return false
	}
	for i := range c.Components {
		if !c.Components[i].walk(at(path+".components", i), yield) {
			return false
		}
	}
	return c.Component.walk(path+".component", yield) && c.Accessory.walk(path+".accessory", yield)
}

// Each is WalkInPlace without the paths, which take time to make.
func Each(layout []Component) iter.Seq[*Component] {
	return func(yield func(*Component) bool) {
		for i := range layout {
			if !layout[i].each(yield) {
				return
			}
		}
	}
}

func (c *Component) each(yield func(*Component) bool) bool {
	if c == nil {
		return true
	}
	more := yield(c)
	for i := 0; more && i < len(c.Components); i++ {
		more = c.Components[i].each(yield)
	}
	return more && c.Component.each(yield) && c.Accessory.each(yield)
}

// Number gives each component that has no id the next free one, in place, as Discord does.
func Number(layout []Component) {
	taken, last := map[int]bool{0: true}, 0
	for c := range Each(layout) {
		taken[c.ID] = true
	}
	for c := range Each(layout) {
		if c.ID == 0 {
			for taken[last] {
				last++
			}
			c.ID, taken[last] = last, true
		}
	}
}

// IsSelect reports whether k is one of the select menus.
func (k ComponentKind) IsSelect() bool {
	return k == StringSelect || k >= UserSelect && k <= ChannelSelect
}
