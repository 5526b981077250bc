package looks

// Lines draw a path through cells in characters. They are by the [scene.Sides] that they join.
type Lines [16]rune

// The sets of lines.
var (
	ThinLines  = Lines([]rune(" ╶╷╭╴─╮┬╵╰│├╯┴┤┼"))
	HeavyLines = Lines([]rune(" ╺╻┏╸━┓┳╹┗┃┣┛┻┫╋"))
)
