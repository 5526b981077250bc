package store

import (
	"encoding/json"
	"errors"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// versioned opens every JSON file.
type versioned struct {
	Version int `json:"version"`
}

// decodeJSON returns a decoder that sets *into only if the whole file is good.
func decodeJSON[T any](into *T, version int, check func(*T) error) func([]byte) error {
	return func(data []byte) error {
		data = asText(data)
		var header versioned
		err := json.Unmarshal(data, &header)
		switch {
		case err != nil:
			return err
		case header.Version > version:
			return errNewer
		case header.Version < 1:
			return errors.New("it has no version")
		}
		var value T
		if err := json.Unmarshal(data, &value); err != nil {
			return err
		}
		if err := check(&value); err != nil {
			return err
		}
		*into = value
		return nil
	}
}

// asText returns a file's bytes as UTF-8, as an editor may have saved it with a byte order mark.
func asText(data []byte) []byte {
	decoder := unicode.BOMOverride(unicode.UTF8.NewDecoder())
	text, _, _ := transform.Bytes(decoder, data) // it replaces what it cannot read
	return text
}
