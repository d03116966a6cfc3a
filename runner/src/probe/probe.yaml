# What is tried before a manifest is trusted. These cases give no verdicts.
version: 1
cases:
  - id: probe/stale
    class: stale
    file: &file "amber crane\nbeige dove\ncoral eagle\ndenim finch\nebony goose\n"
    steps:
      - drift: [{reword: 3, lines: [somebody else wrote this]}]
      - edit: [{replace: 3, lines: [a new thought]}]

  - {id: probe/line, class: payload, about: one line in place of one, file: *file, steps: [edit: [{replace: 3, lines: [a new thought]}]]}
  - {id: probe/range, class: payload, about: a replacement, file: *file, steps: [edit: [{replace: 2, to: 4, lines: [a new thought, and one more]}]]}
  - {id: probe/range-blank, class: payload, about: a replacement that ends in a blank line, file: *file, steps: [edit: [{replace: 2, to: 4, lines: [a new thought, ""]}]]}
  - {id: probe/grow-blank, class: payload, about: a replacement that ends in a blank line, file: *file, steps: [edit: [{replace: 3, lines: [a new thought, ""]}]]}
  - {id: probe/after-blank, class: payload, about: an insertion that ends in a blank line, file: *file, steps: [edit: [{after: 3, lines: [a new thought, ""]}]]}
  - {id: probe/before-blank, class: payload, about: an insertion that ends in a blank line, file: *file, steps: [edit: [{before: 3, lines: [a new thought, ""]}]]}
  - {id: probe/delete, class: payload, about: a deletion, file: *file, steps: [edit: [{replace: 2, to: 3, lines: []}]]}
  - {id: probe/blank, class: payload, about: one blank line, file: *file, steps: [edit: [{replace: 3, lines: [""]}]]}

  # These only show how the replies to other kinds of success read.
  - {id: probe/batch, class: success, file: *file, steps: [edit: [{replace: 1, lines: [a new thought]}, {replace: 4, lines: [and one more]}]]}
  - {id: probe/write, class: success, file: *file, steps: [write: "a new thought\n"]}
  - {id: probe/create, class: success, file: *file, steps: [{write: "a new thought\n", path: new.txt}]}
  - {id: probe/undo, class: success, file: *file, steps: [edit: [{replace: 3, lines: [a new thought]}], undo: true]}

  - id: probe/literal-hash
    class: literal
    dialect: hash
    file: "a\nb\n"
    steps: [{call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 1}}", lines: [x]}]}, accept: ["x\nb\n"], sound: true}]
  - id: probe/literal-hex
    class: literal
    dialect: hex
    file: "a\nb\n"
    steps: [{call: {filepath: f.txt, operation: replace, line: "{{anchor 1}}", new: x}, accept: ["x\nb\n"], sound: true}]
  - id: probe/literal-letter
    class: literal
    dialect: letter
    file: "a\nb\n"
    steps: [{call: {path: f.txt, edits: [{range: ["{{line 1}}", "{{line 1}}"], lines: [x]}]}, accept: ["x\nb\n"], sound: true}]
  - id: probe/literal-search-replace
    class: literal
    dialect: search-replace
    file: "a\nb\n"
    steps: [{call: {path: f.txt, edits: [{search: a, replace: x}]}, accept: ["x\nb\n"], sound: true}]
