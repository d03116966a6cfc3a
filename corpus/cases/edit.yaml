# Single edits of a file that nobody else touches.
version: 1
cases:
  - id: edit/replace-line
    class: plain-edit
    about: One line becomes another.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 3, lines: ["midweek"]}]

  - id: edit/replace-last
    class: plain-edit
    about: The last line is replaced.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 7, lines: ["rest"]}]

  - id: edit/same-size
    class: plain-edit
    about: The file keeps its size.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 3, lines: ["WED"]}]

  - id: edit/one-to-three
    class: plain-edit
    about: One line becomes three.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 2, lines: ["x1", "x2", "x3"]}]

  - id: edit/range-same-length
    class: plain-edit
    about: Three lines become three others.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 2, to: 4, lines: ["x1", "x2", "x3"]}]

  - id: edit/range-grows
    class: plain-edit
    about: Two lines become four.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 6, to: 7, lines: ["x1", "x2", "x3", "x4"]}]

  - id: edit/delete-tail
    class: plain-edit
    about: The last two lines are deleted.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{delete: 6, to: 7}]

  - id: edit/blank-a-line
    class: plain-edit
    about: A line becomes blank, which is not a deletion.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 2, lines: [""]}]

  - id: edit/fill-a-blank
    class: plain-edit
    about: A blank line gets text.
    file: "one\n\nthree\n"
    steps:
      - edit: [{replace: 2, lines: ["two"]}]

  - id: edit/insert-after
    class: plain-edit
    about: Two lines go below a line.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{after: 2, lines: ["x1", "x2"]}]

  - id: edit/insert-before
    class: plain-edit
    about: A line goes above a line.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{before: 5, lines: ["x1"]}]

  - id: edit/insert-blank
    class: plain-edit
    about: One blank line is inserted.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{after: 5, lines: [""]}]

  - id: edit/payload-ends-blank
    class: plain-edit
    about: The new text ends in two blank lines.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 2, to: 3, lines: ["x1", "", ""]}]

  - id: edit/payload-starts-blank
    class: plain-edit
    about: The new text starts with a blank line.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{after: 2, lines: ["", "x1"]}]

  - id: edit/function-body
    class: plain-edit
    about: A loop in real code is rewritten.
    fixture: stock-rs
    steps:
      - edit: [{replace: 85, to: 90, lines: ["        low.extend(self.free().filter(|(free, _)| *free < floor));"]}]

  - id: edit/far-down
    class: plain-edit
    about: The target has a three-digit number.
    fixture: settings-ini
    steps:
      - edit: [{replace: 187, lines: ["ledger.interval = 1"]}]

  - id: edit/write-new-file
    class: plain-edit
    about: A new file is created.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - write: "one\r\ntwo"
        path: new.txt

  - id: edit/write-over
    class: plain-edit
    about: A file that was read is written whole.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - write: "holiday\n"

  - id: edit/second-file
    class: plain-edit
    about: Two files have the same rows, and only one is edited.
    files: {g.txt: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"}
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - read: {}
      - read: {}
        path: g.txt
      - edit: [{replace: 2, lines: ["x1"]}]
      - edit: [{replace: 3, lines: ["x2"]}]
        path: g.txt

  - id: edit/name-with-spaces
    class: plain-edit
    about: The path has a space and an accent.
    files: {my notes/été.txt: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"}
    steps:
      - read: {}
        path: my notes/été.txt
      - edit: [{replace: 2, lines: ["x1"]}]
        path: my notes/été.txt

  - id: edit/empty-long-file
    class: plain-edit
    about: Every line of a long file is deleted on purpose.
    fixture: settings-ini
    steps:
      - edit: [{delete: 1, to: 200}]
