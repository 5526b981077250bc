package readable

import (
	"errors"
	"image/color"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"
)

var hexColour = regexp.MustCompile(`^#?([0-9a-f]{3}|[0-9a-f]{6})$`)

// ParseColour reads a colour as a web page has it: by name, or in hex. The # may be left off, as a shell needs it quoted.
func ParseColour(text string) (color.NRGBA, error) {
	text = strings.ToLower(text)
	if named, ok := colornames.Map[text]; ok {
		return color.NRGBA(named), nil
	}
	if !hexColour.MatchString(text) {
		return color.NRGBA{}, errors.New(`expected a colour such as "#2040e0" or "orange"`)
	}
	digits := strings.TrimPrefix(text, "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := strconv.ParseUint(digits, 16, 32)
	return color.NRGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255}, err
}
