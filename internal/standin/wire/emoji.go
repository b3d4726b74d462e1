package wire

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// BareEmoji drops the variation selector, which Discord ignores when it compares emoji.
func BareEmoji(emoji string) string { return strings.ReplaceAll(emoji, "\uFE0F", "") }

// IsEmoji approximates Discord's list by Unicode block. Playing cards other
// than the joker, and the outlined suits, are symbols but not emoji.
func IsEmoji(text string) bool {
	text = BareEmoji(text)
	first, size := utf8.DecodeRuneInString(text)
	switch rest := text[size:]; {
	case first == utf8.RuneError:
		return false
	case rest == "\u20E3":
		return strings.ContainsRune("0123456789#*", first)
	case first >= 0x1F0A0 && first <= 0x1F0FF:
		return text == "🃏"
	case strings.ContainsRune("♤♡♢♧✓✗★☆←→↑↓", first), strings.ContainsFunc(text, func(r rune) bool { return r < utf8.RuneSelf }):
		return false
	}
	return unicode.IsSymbol(first) || first >= 0x1F300 || strings.ContainsRune("‼⁉ℹ〰〽", first)
}
