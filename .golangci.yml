version: "2"
linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    # The arrows of docs/architecture.md. Each rule lists all of this module that its packages may import.
    depguard:
      rules:
        game:
          files: ["**/game/*.go", "!$test"]
          deny: &project
            - pkg: github.com/snake/snake/
              desc: it is not below this package; see docs/architecture.md
        system:
          files: ["**/internal/system/**", "!$test"]
          list-mode: lax
          deny: *project
          allow:
            - github.com/snake/snake/internal/system/
        library:
          files: ["**/autopilot/**", "**/levels/**", "!$test"]
          list-mode: lax
          deny: *project
          allow:
            - github.com/snake/snake/game
            - github.com/snake/snake/autopilot
            - github.com/snake/snake/levels
            - github.com/snake/snake/internal/system/
        ground:
          files: ["**/internal/{timeline,endings,store,judge}/*.go", "**/internal/level/{lookup,survey}/*.go", "**/internal/play/rivals/*.go", "!$test"]
          list-mode: lax
          deny: *project
          allow:
            - github.com/snake/snake/game
            - github.com/snake/snake/autopilot
            - github.com/snake/snake/levels
            - github.com/snake/snake/internal/system/
            - github.com/snake/snake/internal/endings
        drawing:
          files: ["**/internal/draw/**", "!$test"]
          list-mode: lax
          deny: *project
          allow:
            - github.com/snake/snake/game
            - github.com/snake/snake/internal/system/
            - github.com/snake/snake/internal/timeline
            - github.com/snake/snake/internal/draw/
        watching:
          files: ["**/internal/watch/**", "**/internal/level/editor/*.go", "**/internal/play/score/*.go", "!$test"]
          list-mode: lax
          deny: *project
          allow:
            - github.com/snake/snake/game
            - github.com/snake/snake/autopilot
            - github.com/snake/snake/levels
            - github.com/snake/snake/internal/system/
            - github.com/snake/snake/internal/timeline
            - github.com/snake/snake/internal/endings
            - github.com/snake/snake/internal/store
            - github.com/snake/snake/internal/level/
            - github.com/snake/snake/internal/draw/
            - github.com/snake/snake/internal/watch/
            - github.com/snake/snake/internal/play/rivals
        playing:
          files: ["**/internal/play/*.go", "!$test"]
          list-mode: lax
          deny: *project
          allow:
            - github.com/snake/snake/game
            - github.com/snake/snake/autopilot
            - github.com/snake/snake/levels
            - github.com/snake/snake/internal/system/
            - github.com/snake/snake/internal/timeline
            - github.com/snake/snake/internal/endings
            - github.com/snake/snake/internal/store
            - github.com/snake/snake/internal/level/
            - github.com/snake/snake/internal/watch/
            - github.com/snake/snake/internal/play/
        terminal:
          files: ["**/ui/internal/{term,board,style,key}/*.go", "!$test"]
          list-mode: lax
          deny: *project
          allow:
            - github.com/snake/snake/game
            - github.com/snake/snake/internal/system/readable
            - github.com/snake/snake/internal/draw/
            - github.com/snake/snake/ui/internal/term
            - github.com/snake/snake/ui/internal/style
        screens:
          files: ["**/ui/internal/screen/**", "!$test"]
          list-mode: lax
          deny: *project
          allow:
            - github.com/snake/snake/game
            - github.com/snake/snake/autopilot
            - github.com/snake/snake/levels
            - github.com/snake/snake/internal/
            - github.com/snake/snake/ui/internal/term
            - github.com/snake/snake/ui/internal/board
            - github.com/snake/snake/ui/internal/style
            - github.com/snake/snake/ui/internal/key
            - github.com/snake/snake/ui/internal/screen$
        no-terminal:
          files: ["!**/ui/**"]
          deny:
            - pkg: github.com/gdamore/tcell
              desc: only ui knows the terminal
            - pkg: github.com/rivo/tview
              desc: only ui knows the terminal
  exclusions:
    presets:
      # Closing a file that was only read, and printing to a bufio.Writer whose Flush is checked.
      - std-error-handling
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
