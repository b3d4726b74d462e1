package config

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/joho/godotenv"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

const dotenvName = ".env"

type dotenv struct {
	settings map[string]dotenvLine
	strays   []error // lines that are neither a setting nor a comment
}

type dotenvLine struct {
	number     int
	value      string
	unreadable bool
}

var (
	// A shell's prefix is allowed: export, set, or PowerShell's $env:.
	assignment = regexp.MustCompile(`^(?i:export\s+|set\s+|\$env:)?([A-Za-z_][\w.-]*)\s*(?:=|:\s)(.*)$`)
	curly      = regexp.MustCompile(`^[“”„‘’«](.*?)[“”‘’»"'](\s+#.*)?$`)

	tidy = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u202f", " ",
		"\ufeff", "", "\u200b", "", "\x00", "", "\x1a", "")

	// godotenv expands $NAME and \n, which damages passwords and Windows paths,
	// so it is shown control characters in their place.
	hide    = strings.NewReplacer("$", "\x01", `\`, "\x02")
	restore = strings.NewReplacer("\x01", "$", "\x02", `\`)
)

// readDotenv parses a line at a time, so that a mistake has a line number and
// spoils one setting only.
func readDotenv(path string) (dotenv, error) {
	file := dotenv{settings: map[string]dotenvLine{}}
	// A folder of this name is a Python environment, or Docker's mount of a missing file.
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || err == nil && info.IsDir() {
		return file, nil
	}
	data, err := os.ReadFile(path)
	if err == nil {
		data, err = encodingOf(data).NewDecoder().Bytes(data)
	}
	if err != nil {
		return file, fmt.Errorf("reading settings: %w", err)
	}
	for i, text := range strings.Split(tidy.Replace(string(data)), "\n") {
		text = strings.TrimSpace(text)
		if text == "" || text[0] == '#' {
			continue
		}
		match := assignment.FindStringSubmatch(text)
		if match == nil {
			file.strays = append(file.strays,
				fmt.Errorf("%s, line %d, is not a setting: write NAME=value, or start a comment with #", dotenvName, i+1))
			continue
		}
		if value, ok := parseValue(match[2]); value != "" || !ok {
			file.settings[strings.ToUpper(match[1])] = dotenvLine{number: i + 1, value: value, unreadable: !ok}
		}
	}
	return file, nil
}

// parseValue reads what follows the equals sign. It drops godotenv's error,
// which quotes the text.
func parseValue(text string) (value string, ok bool) {
	text = strings.TrimSpace(text)
	if strings.HasPrefix(text, "#") {
		return "", true
	}
	text = curly.ReplaceAllString(text, `"$1"`)
	if !strings.HasPrefix(text, `"`) && !strings.HasPrefix(text, "'") {
		// godotenv would take the last # as the comment's start.
		text, _, _ = strings.Cut(strings.ReplaceAll(text, "\t#", " #"), " #")
	}
	values, err := godotenv.Unmarshal("VALUE=" + hide.Replace(text) + "\n")
	if err != nil || len(values) != 1 {
		return "", false
	}
	return strings.TrimSpace(restore.Replace(values["VALUE"])), true
}

// encodingOf recognises what Notepad and PowerShell write.
func encodingOf(data []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), len(data) > 1 && data[0] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), len(data) > 1 && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case !utf8.Valid(data):
		return charmap.Windows1252
	}
	return unicode.UTF8
}
