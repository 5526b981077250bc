package store_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/snake/snake/internal/store"
)

func describe(s store.Settings) string {
	return fmt.Sprint(s.Theme, " ", s.Size, " speed ", s.Speed, " apples ", s.Apples,
		s.Wrap, s.TailChase, s.ASCII, s.Keys)
}

func TestASlipInTheSettingsCostsAtMostThatValue(t *testing.T) {
	for _, test := range [][3]string{
		{"theme = Ocean # blue", "ocean 9x12 speed 8", `:2: read as theme = "ocean"`},
		{"wrap = yes", "apples 1 true false", ":2: read as wrap = true"},
		{"Tail-Chase: on\r", "apples 1 false true", ":2: read as tail_chase = true"},
		{"theme = “ember”", "ember 9x12", ":2: read as"},
		{"theme = \"ember", "ember 9x12", ":2: read as"},
		{"size = 10 x 12", "auto 10x12", ":2: size is also set on line 1"},
		{"speed = '12'", "speed 12", ""},
		{"speed = fast", "speed 8", ":2: speed stays 8; expected a whole number"},
		{"version = 1\rwrap = true", "apples 1 false", ":2: this line is passed over; expected version = 1"},
		{"colour = '#20'", "auto 9x12", `:2: colour stays theme; expected a colour such as "#2040e0"`},
		{"apples = 0", "apples 1", ":2: apples stays 1"},
		{"what is this", "auto 9x12", ":2: this line is passed over"},
		{"[keys\n\"what\nup = ['i']", "map[up:[i]]", ":3: this line is passed over"},
		{strings.Repeat("what\n", 20), "auto 9x12", ":21: this line is passed over"},
		{"; mine\n // mine\n\u00a0", "auto 9x12", ""},
		{"[keys]\nspeed = 3", "speed 3", ":3: read as speed = 3, which belongs above [keys]"},
		{"[keys]\nup = \"i\"", "map[up:[i]]", `:3: read as up = ["i"]`},
		{"[keys]\nup = [i, '#'\ndown = ['k']", "map[down:[k] up:[i #]]", `:3: read as up = ["i", "#"]`},
		{"[keys]\nup = [\n 'i', # mine\n '=',\n]\nquit = []", "map[quit:[] up:[i =]]", ""},
		{"keys = {up = ['i'], down = ['k']}\nkeys.left = ['j']", "map[down:[k] left:[j] up:[i]]", ""},
	} {
		s, _ := released(t)
		text := "\ufeffsize = '9x12'\n" + test[0]
		must(t, os.WriteFile(s.SettingsPath(), []byte(text), 0o644))
		settings, remarks := s.Settings()
		got := describe(settings)
		remarked := strings.Contains(fmt.Sprint(remarks), test[2]) && (test[2] == "") == (len(remarks) == 0)
		if !strings.Contains(got, test[1]) || !remarked {
			t.Errorf("%q: got %s, %v", test[0], got, remarks)
		}
		if content(t, s.SettingsPath()) != text {
			t.Errorf("%q: the file was changed", test[0])
		}
	}
}

func TestChangingASettingKeepsTheRestOfTheFile(t *testing.T) {
	s, _ := released(t)
	before := content(t, s.SettingsPath()) + "nonsense\n"
	must(t, os.WriteFile(s.SettingsPath(), []byte(before), 0o644))
	must(t, s.ChangeSetting("size", store.DefaultSettings()))
	if got := content(t, s.SettingsPath()); got != strings.Replace(before, "'10x12'", `"18x30"`, 1) {
		t.Errorf("got\n%s", got)
	}
}

func TestAColourIsAddedToAnOldSettingsFile(t *testing.T) {
	s, _ := released(t)
	before, _ := s.Settings()
	must(t, s.ChangeSetting("colour", store.Settings{Colour: "#f80"}))
	after, remarks := s.Settings()
	if c := after.SnakeColour(); c.R != 255 || c.G != 0x88 || len(remarks) > 0 || describe(after) != describe(before) {
		t.Errorf("got %+v, %v", after, remarks)
	}
}

func TestANewSettingsFileSaysNothingWrong(t *testing.T) {
	s := store.At(t.TempDir(), "")
	must(t, s.MakeSettingsFile())
	must(t, s.ChangeSetting("wrap", store.Settings{Wrap: true}))
	settings, remarks := s.Settings()
	if !settings.Wrap || len(remarks) > 0 || !strings.HasPrefix(content(t, s.SettingsPath()), "version = 1\n") {
		t.Errorf("got %+v, %v", settings, remarks)
	}
}

func TestSettingsThatAreNotUTF8AreNeverWrittenBack(t *testing.T) {
	for _, test := range []struct{ text, want, remark, refusal string }{
		{"speed = 3 # caf\xe9\n", "speed 3", "[]", ":1:"},
		{"\ufeffspeed = 3\n# caf\xe9\n", "speed 3", "[]", ":2:"},
		{"speed = 3\n[keys]\nup = ['\xe9']\n", "speed 3 apples 1 false false false map[]", "not UTF-8", ":3:"},
		{"speed = 3\n[keys]\nup = [\n'\xe9']\n", "map[]", "not UTF-8", ":4:"},
		{"a\x00=\x001\x00", "speed 8", "not UTF-8", ":1:"},
	} {
		s := store.At(t.TempDir(), "")
		must(t, os.WriteFile(s.SettingsPath(), []byte(test.text), 0o644))
		settings, remarks := s.Settings()
		if !strings.Contains(describe(settings), test.want) || !strings.Contains(fmt.Sprint(remarks), test.remark) {
			t.Errorf("%q: got %s, %v", test.text, describe(settings), remarks)
		}
		err := s.ChangeSetting("wrap", settings)
		if !strings.Contains(fmt.Sprint(err), test.refusal+" this line is not UTF-8") {
			t.Errorf("%q: saving gave %v", test.text, err)
		}
		if got := content(t, s.SettingsPath()); got != test.text {
			t.Errorf("%q became %q", test.text, got)
		}
	}
}

func TestSettingsInUTF16KeepTheirComments(t *testing.T) {
	s := store.At(t.TempDir(), "")
	text, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("speed = 3 # 뱀\r\n")
	must(t, err)
	must(t, os.WriteFile(s.SettingsPath(), []byte(text), 0o644))
	must(t, s.ChangeSetting("speed", store.DefaultSettings()))
	if got := content(t, s.SettingsPath()); got != "speed = 8 # 뱀\r\n" {
		t.Errorf("got %q", got)
	}
}
