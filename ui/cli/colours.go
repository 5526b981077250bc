package cli

import (
	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/store"
)

// colourFlags are for screens and exports alike.
type colourFlags struct{ theme, snake *optional[string] }

func (f *colourFlags) add(cmd *cobra.Command) {
	f.theme = addChoiceFlag(cmd, "theme", "the colours", looks.Themes(), nameOnly)
	f.snake = &optional[string]{kind: "COLOUR", parse: func(text string) (string, error) {
		var settings store.Settings
		err := settings.Set("colour", text)
		return settings.Colour, err
	}}
	cmd.Flags().Var(f.snake, "colour", "the snake's, by name or as '#2040e0' (also --color)")
	cmd.Flags().VarPF(f.snake, "color", "", "").Hidden = true
}

func (f *colourFlags) applyTo(settings *store.Settings) {
	settings.Theme = f.theme.or(settings.Theme)
	settings.Colour = f.snake.or(settings.Colour)
}
