package store

import (
	"bytes"
	"encoding/json"
	"errors"
)

// versioned opens every JSON file.
type versioned struct {
	Version int `json:"version"`
}

// decodeJSON returns a decoder that sets *into only if the whole file is good.
func decodeJSON[T any](into *T, version int, check func(*T) error) func([]byte) error {
	return func(data []byte) error {
		data = bytes.TrimPrefix(data, []byte("\ufeff"))
		var header versioned
		switch err := json.Unmarshal(data, &header); {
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
