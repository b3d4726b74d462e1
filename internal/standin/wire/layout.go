package wire

// CheckLayout applies the limits on a message's components.
func CheckLayout(layout []Component, v2 bool) *Error {
	var f Form
	if !v2 {
		f.count("components", len(layout), 0, 5)
	}
	for i, c := range layout {
		if c.Kind != ActionRow && (!v2 || c.Kind < Section || c.Kind == Thumbnail) {
			f.wrongKind(at("components", i))
		}
	}
	total, seen := 0, map[string]bool{}
	for path, c := range Walk(layout) {
		total++
		if c.Kind == TextInput || c.Kind == Label {
			f.wrongKind(path)
		}
		f.component(path, c, seen)
	}
	f.count("components", total, 0, 40)
	return f.Err()
}

// Check applies the limits on a modal.
func (m *Modal) Check() *Error {
	var f Form
	f.text("custom_id", m.CustomID, 1, 100)
	f.text("title", m.Title, 1, 45)
	f.count("components", len(m.Components), 1, 5)
	for i, c := range m.Components {
		switch path := at("components", i); {
		case c.Kind == ActionRow && len(c.Components) == 1 && c.Components[0].Kind == TextInput:
			f.text(path+".components.0.label", c.Components[0].Label, 1, 45)
		case c.Kind == Label && c.Component != nil && (c.Component.Kind == TextInput || c.Component.Kind.IsSelect()):
			f.text(path+".label", c.Label, 1, 45)
			f.text(path+".description", c.Description, 0, 100)
		case c.Kind != TextDisplay:
			f.wrongKind(path)
		}
	}
	seen := map[string]bool{}
	for path, c := range Walk(m.Components) {
		f.component(path, c, seen)
	}
	return f.Err()
}

func (f *Form) wrongKind(path string) {
	f.Fail(path, "UNION_TYPE_CHOICES", "This type of component is not allowed here.")
}

func (f *Form) component(path string, c Component, seen map[string]bool) {
	if c.Kind.IsSelect() || c.Kind == TextInput || c.Kind == Button && c.Style != LinkStyle {
		f.text(path+".custom_id", c.CustomID, 1, 100)
		f.unique(path+".custom_id", "COMPONENT_CUSTOM_ID_DUPLICATED", c.CustomID, seen)
	}
	switch c.Kind {
	case ActionRow:
		f.count(path+".components", len(c.Components), 1, 5)
		for i, child := range c.Components {
			if child.Kind == ActionRow || child.Kind > ChannelSelect {
				f.wrongKind(at(path+".components", i))
			} else if child.Kind != Button && len(c.Components) > 1 {
				f.Fail(at(path+".components", i), "COMPONENT_LAYOUT_WIDTH_EXCEEDED", "The specified component exceeds the maximum width")
			}
		}
	case Button:
		f.button(path, c)
	case StringSelect, UserSelect, RoleSelect, MentionableSelect, ChannelSelect:
		f.menu(path, c)
	case TextInput:
		f.Range(path+".style", c.Style, 1, 2)
		f.Range(path+".max_length", Or(c.MaxLength, 4000), 1, 4000)
		f.Range(path+".min_length", Or(c.MinLength, 0), 0, Or(c.MaxLength, 4000))
		f.text(path+".value", c.Value, 0, Or(c.MaxLength, 4000))
		f.text(path+".placeholder", c.Placeholder, 0, 100)
	case Section:
		f.count(path+".components", len(c.Components), 1, 3)
	case TextDisplay:
		f.text(path+".content", c.Content, 1, 4000)
	case MediaGallery:
		f.count(path+".items", len(c.Items), 1, 10)
	case Thumbnail, FileDisplay, Separator, Container, Label:
	default:
		f.wrongKind(path)
	}
}

func (f *Form) button(path string, c Component) {
	f.Range(path+".style", c.Style, 1, LinkStyle)
	if f.text(path+".label", c.Label, 0, 80) == 0 && c.Emoji == (Emoji{}) {
		f.Fail(path+".label", "BASE_TYPE_REQUIRED", "This field is required")
	}
	f.emoji(path, c.Emoji)
	if c.Style == LinkStyle {
		f.text(path+".url", c.URL, 1, 512)
		f.url(path+".url", c.URL, "discord")
	}
	if c.URL != "" && c.CustomID != "" {
		f.Fail(path, "BUTTON_COMPONENT_CUSTOM_ID_URL_MUTUALLY_EXCLUSIVE", "A custom id and url cannot both be specified")
	}
}

func (f *Form) menu(path string, c Component) {
	f.text(path+".placeholder", c.Placeholder, 0, 150)
	most := 25
	if c.Kind == StringSelect {
		f.count(path+".options", len(c.Options), 1, 25)
		most = len(c.Options)
	}
	f.Range(path+".max_values", Or(c.MaxValues, 1), 1, most)
	f.Range(path+".min_values", Or(c.MinValues, 1), 0, Or(c.MaxValues, 1))
	seen := map[string]bool{}
	for i, o := range c.Options {
		path := at(path+".options", i)
		f.text(path+".label", o.Label, 1, 100)
		f.text(path+".value", o.Value, 1, 100)
		f.text(path+".description", o.Description, 0, 100)
		f.emoji(path, o.Emoji)
		f.unique(path+".value", "SELECT_COMPONENT_OPTION_VALUE_DUPLICATED", o.Value, seen)
	}
}

func (f *Form) emoji(path string, e Emoji) {
	if e.ID == nil && e.Name != "" && !IsEmoji(e.Name) {
		f.Fail(path+".emoji.name", "BUTTON_COMPONENT_INVALID_EMOJI", "Invalid emoji")
	}
}
