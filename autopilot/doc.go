// Package autopilot has pilots that fill the board.
//
// [Cycle] follows one fixed cycle, which on an open board [WriteCycle] prints.
// [Planner] finds a short path to each apple, among those that leave the body
// on some such cycle, and needs about a sixth of the moves on a 30x30 board.
//
// Among walls, [Survey] finds a level's longest cycle, and [Course.Winnable]
// keeps the goal and the apples to it, so that both pilots are sure to win.
//
// Both see only the [game.Board], and bound their effort by counting work, so a
// seed fixes the game. The planner's moves may improve between releases; to
// keep a game, keep its turns.
//
// [Shortcut] skips ahead along a fixed cycle, and is not sure to win.
package autopilot
