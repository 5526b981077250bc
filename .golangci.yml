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
          files: ["**/game/*.go", "**/internal/{plain,task,disk}/*.go", "!$test"]
          deny: &project
            - pkg: github.com/snake/snake/
              desc: it is not below this package; see docs/architecture.md
        library:
          files: ["**/autopilot/**", "**/levels/**", "!$test"]
          list-mode: lax
          deny: *project
          allow:
            - github.com/snake/snake/game
            - github.com/snake/snake/autopilot
            - github.com/snake/snake/levels
            - github.com/snake/snake/internal/plain
        ground:
          files: ["**/internal/{timeline,story,store,picture,rivals,program,catalog}/*.go", "!$test"]
          list-mode: lax
          deny: *project
          allow:
            - github.com/snake/snake/game
            - github.com/snake/snake/autopilot
            - github.com/snake/snake/levels
            - github.com/snake/snake/internal/plain
            - github.com/snake/snake/internal/disk
        activities:
          files: ["**/internal/{pilots,play,batch,editor,workbench,export,lesson}/*.go", "!$test"]
          list-mode: lax
          deny: *project
          allow:
            - github.com/snake/snake/game
            - github.com/snake/snake/autopilot
            - github.com/snake/snake/levels
            - github.com/snake/snake/internal/plain
            - github.com/snake/snake/internal/disk
            - github.com/snake/snake/internal/task
            - github.com/snake/snake/internal/timeline
            - github.com/snake/snake/internal/story
            - github.com/snake/snake/internal/store
            - github.com/snake/snake/internal/picture
            - github.com/snake/snake/internal/rivals
            - github.com/snake/snake/internal/program
            - github.com/snake/snake/internal/catalog
            - github.com/snake/snake/internal/pilots
        terminal:
          files: ["**/ui/internal/{term,board,key}/*.go", "!$test"]
          list-mode: lax
          deny: *project
          allow:
            - github.com/snake/snake/game
            - github.com/snake/snake/internal/plain
            - github.com/snake/snake/internal/picture
            - github.com/snake/snake/ui/internal/term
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
