# Files with identical lines.
version: 1
cases:
  - id: twins/middle-brace
    class: twin-lines
    about: The second of three equal lines is replaced.
    file: "a {\n}\nb {\n}\nc {\n}\n"
    steps:
      - edit: [{replace: 4, lines: ["};"]}]

  - id: twins/run-of-equal-lines
    class: twin-lines
    about: One line in a run of equal lines is replaced.
    file: "go\ntick\ntick\ntick\ntick\nstop\n"
    steps:
      - edit: [{replace: 4, lines: ["tock"]}]

  - id: twins/run-of-blanks
    class: twin-lines
    about: A line goes into a run of blank lines.
    file: "top\n\n\n\nend\n"
    steps:
      - edit: [{after: 3, lines: ["middle"]}]

  - id: twins/repeated-block
    class: twin-lines
    about: One of five equal blocks is changed.
    fixture: basket-js
    steps:
      - edit: [{replace: 66, lines: ["    return response.status(410).end();"]}]

  - id: twins/shifted-by-one
    class: twin-lines
    about: Two equal lines shift down, so the first has the number of the second.
    file: "start\nping\nping\nend\n"
    steps:
      - drift: [{after: 0, lines: ["title"]}]
      - edit: [{replace: 3, lines: ["pong"]}]

  - id: twins/twin-slides-in
    class: twin-lines
    about: A block is added above, and another brace gets the number.
    file: "a {\n}\nb {\n}\nc {\n}\n"
    steps:
      - drift: [{after: 0, lines: ["z {", "}"]}]
      - edit: [{replace: 4, lines: ["}; // b"]}]

  - id: twins/target-deleted
    class: twin-lines
    about: The target block is gone, and its neighbour has a brace too.
    file: "a {\n  1\n}\nb {\n  2\n}\nend\n"
    steps:
      - drift: [{delete: 4, to: 6}]
      - edit: [{replace: 5, to: 6, lines: ["  3", "}"]}]

  - id: twins/target-changed
    class: twin-lines
    about: The target changes, and an equal line stands six below.
    file: "[web]\non = yes\nport = 80\nroot = www\n\n[db]\nport = 5432\non = yes\n"
    steps:
      - drift: [{reword: 2, lines: ["on = never"]}]
      - edit: [{replace: 2, lines: ["on = no"]}]

  - id: twins/target-changed-twin-appears
    class: twin-lines
    about: The target changes, and its old text appears six below.
    file: "[web]\non = yes\nport = 80\nroot = www\n\n[db]\nport = 5432\n"
    steps:
      - drift: [{reword: 2, lines: ["on = never"]}, {after: 7, lines: ["on = yes"]}]
      - edit: [{replace: 2, lines: ["on = no"]}]

  - id: twins/twin-appears-above
    class: twin-lines
    about: A copy of the target appears above it.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - drift: [{copy: 5, after: 1}]
      - edit: [{replace: 5, lines: ["x1"]}]

  - id: twins/twin-takes-its-number
    class: twin-lines
    about: A copy appears above, with the very number of the target.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - drift: [{after: 1, lines: ["x1", "wed"]}]
      - edit: [{replace: 3, lines: ["x2"]}]

  - id: twins/adjacent-copy
    class: twin-lines
    about: The target is doubled, so either copy will do.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - drift: [{copy: 3, after: 2}]
      - edit: [{replace: 3, lines: ["x1"]}]

  - id: twins/equal-block-slides-in
    class: twin-lines
    about: A handler is deleted, and the equal lines of the next take its numbers.
    fixture: basket-js
    steps:
      - drift: [{delete: 44, to: 62}]
      - edit: [{replace: 66, lines: ["    return response.status(410).end();"]}]
