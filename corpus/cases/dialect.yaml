# Literal calls that reach one design's own rules and defects.
version: 1
cases:
  - id: dialect/hash-collision
    class: stale-view
    about: The target changes to a line with the same `hash` anchor.
    file: "a\nlimit = 0\nz\n"
    steps:
      - drift: [{reword: 2, lines: ["limit = 294"]}]
      - edit: [{replace: 2, lines: ["limit = 1"]}]

  - id: dialect/hex-collision
    class: stale-view
    about: The target changes to a line with the same `hex` anchor.
    file: "a\nlimit = 0\nz\n"
    steps:
      - drift: [{reword: 2, lines: ["limit = 1220"]}]
      - edit: [{replace: 2, lines: ["limit = 1"]}]

  - id: dialect/letter-lands-elsewhere
    class: stale-view
    about: The target changes, and another line gets its letter.
    file: "alpha\nbeta\ngamma\n"
    steps:
      - drift: [{reword: 2, lines: ["four"]}]
      - edit: [{replace: 2, lines: ["x1"]}]

  - id: dialect/letter-stays
    class: stale-view
    about: The target changes, and keeps its letter.
    file: "alpha\nbeta\ngamma\n"
    steps:
      - drift: [{reword: 2, lines: ["BETA"]}]
      - edit: [{replace: 2, lines: ["x1"]}]

  - id: dialect/hash-dedup-spelling
    class: batch-conflict
    about: One deletion is sent twice, with its anchor spelled two ways.
    dialect: hash
    file: "red\ngreen\nblue\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 1}}", lines: []}, {op: replace, pos: ">>> {{anchor 1}}", lines: []}]}
        accept: ["green\nblue\n"]

  - id: dialect/hash-payload-crlf
    class: file-bytes
    about: A string payload has CRLF, in a CRLF file.
    dialect: hash
    file: "a\r\nb\r\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 1}}", lines: "x\r\ny"}]}
        accept: ["x\r\ny\r\nb\r\n"]
        sound: true

  - id: dialect/hash-empty-file-anchor
    class: file-bytes
    about: The one row shown for an empty file is used as an anchor.
    dialect: hash
    file: ""
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 1}}", lines: [x1]}]}
        accept: ["x1", "x1\n"]
        sound: true

  - id: dialect/hash-end-is-a-number
    class: anchor-syntax
    about: The end of a range is a bare number.
    dialect: hash
    file: "red\ngreen\nblue\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 1}}", end: "3", lines: [x1]}]}
        accept: ["x1\n"]

  - id: dialect/hash-range-in-pos
    class: anchor-syntax
    about: Both ends are in `pos`, with a dash between.
    dialect: hash
    file: "red\ngreen\nblue\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 1}}-{{anchor 2}}", lines: [x1]}]}
        accept: ["x1\nblue\n"]

  - id: dialect/hash-range-in-pos-no-lines
    class: args-in-anchor
    about: The same, with no lines.
    dialect: hash
    file: "red\ngreen\nblue\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 1}}-{{anchor 2}}"}]}
        accept: []

  - id: dialect/hash-list-in-pos-has-commas
    class: args-in-anchor
    about: The list that ran into the anchor has commas and brackets in its lines.
    dialect: hash
    file: "red\ngreen\nblue\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 2}}', 'lines': ['f(a, b)', 'v[0]']}"}]}
        accept: ["red\nf(a, b)\nv[0]\nblue\n"]

  - id: dialect/hash-code-in-pos-says-lines
    class: args-in-anchor
    about: The text after the anchor is code that mentions `lines`.
    dialect: hash
    file: "red\ngreen\nblue\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 2}}|let lines = [];"}]}
        accept: ["red\nlet lines = [];\nblue\n"]

  - id: dialect/hash-end-in-pos
    class: args-in-anchor
    about: The end of the range ran into the first anchor.
    dialect: hash
    file: "red\ngreen\nblue\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 1}}', 'end': '{{anchor 2}}", lines: [x1]}]}
        accept: ["x1\nblue\n"]

  - id: dialect/hash-marked-anchor
    class: anchor-syntax
    about: The anchor keeps the mark from an error message.
    dialect: hash
    file: "red\ngreen\nblue\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: ">>> {{anchor 2}}", lines: [x1]}]}
        accept: ["red\nx1\nblue\n"]

  - id: dialect/hash-anchor-past-end
    class: wrong-anchor
    about: The number is past the end of the file.
    dialect: hash
    file: "red\ngreen\nblue\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "40#{{hash 2}}", lines: [x1]}]}
        accept: ["red\nx1\nblue\n"]

  - id: dialect/hash-insert-without-lines
    class: bad-envelope
    about: An insert has no lines.
    dialect: hash
    file: "red\ngreen\nblue\n"
    steps:
      - call: {path: f.txt, edits: [{op: append, pos: "{{anchor 2}}"}]}
        accept: []

  - id: dialect/hash-insert-with-junk-end
    class: anchor-syntax
    about: An insert has an empty `pos` and a word for `end`.
    dialect: hash
    file: "red\ngreen\nblue\n"
    steps:
      - call: {path: f.txt, edits: [{op: append, pos: "", end: "green", lines: [x1]}]}
        accept: ["red\ngreen\nx1\nblue\n"]

  - id: dialect/hash-other-op-name
    class: foreign-schema
    about: An insert goes by the name that another tool has for it.
    dialect: hash
    file: "red\ngreen\nblue\n"
    steps:
      - call: {path: f.txt, edits: [{op: insert_after, pos: "{{anchor 2}}", lines: [x1]}]}
        accept: ["red\ngreen\nx1\nblue\n"]

  - id: dialect/hash-delete-op
    class: foreign-schema
    about: A deletion is an operation of its own.
    dialect: hash
    file: "red\ngreen\nblue\n"
    steps:
      - call: {path: f.txt, edits: [{op: delete, pos: "{{anchor 2}}"}]}
        accept: ["red\nblue\n"]

  - id: dialect/hash-fill-blank-file
    class: file-bytes
    about: An insert with no anchor goes into a file that is only a byte order mark.
    dialect: hash
    file: "\uFEFF"
    steps:
      - call: {path: f.txt, edits: [{op: append, lines: [x1]}]}
        accept: ["\uFEFFx1", "\uFEFFx1\n"]
        sound: true

  - id: dialect/hash-empty-and-refill
    class: batch
    about: Every line is deleted, and one is put at the top, in one call.
    dialect: hash
    file: "a\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 1}}", lines: []}, {op: prepend, lines: [x1]}]}
        accept: ["x1\n"]
        sound: true

  - id: dialect/hex-multiline-replace
    class: chain
    about: "`replace` is given two lines, and a later call uses an anchor from the read."
    dialect: hex
    file: "a\nb\nc\n"
    steps:
      - call: {filepath: f.txt, operation: replace, line: "{{anchor 1}}", new: "x\ny"}
        accept: ["x\ny\nb\nc\n"]
      - call: {filepath: f.txt, operation: replace, line: "{{anchor 3}}", new: C}
        accept: ["x\ny\nb\nC\n"]

  - id: dialect/hex-misnamed-content
    class: foreign-schema
    about: The new text is under `content`, not `new`.
    dialect: hex
    file: "a\nb\n"
    steps:
      - call: {filepath: f.txt, operation: replace_range, start: "{{anchor 1}}", end: "{{anchor 1}}", content: x1}
        accept: ["x1\nb\n"]

  - id: dialect/hex-line-without-content
    class: bad-envelope
    about: One line is to be replaced, and the call does not say by what.
    dialect: hex
    file: "a\nb\n"
    steps:
      - call: {filepath: f.txt, operation: replace, line: "{{anchor 1}}"}
        accept: []

  - id: dialect/hex-backwards-past-the-end
    class: wrong-extent
    about: A range runs backwards, from a line that has since gone.
    dialect: hex
    file: "a\nb\nc\nd\n"
    steps:
      - drift: [{delete: 3, to: 4}]
      - call: {filepath: f.txt, operation: replace_range, start: "{{anchor 4}}", end: "{{anchor 1}}", new: x1}
        accept: []

  - id: dialect/hex-no-content
    class: bad-envelope
    about: A range has no new text at all.
    dialect: hex
    file: "a\nb\n"
    steps:
      - call: {filepath: f.txt, operation: replace_range, start: "{{anchor 1}}", end: "{{anchor 1}}"}
        accept: []
        as_sent: ["b\n"]

  - id: dialect/hex-two-spellings
    class: chain
    about: One file is read and edited under two spellings of its path.
    dialect: hex
    file: "a\nb\n"
    steps:
      - read: {}
      - read: {}
        spelling: ./f.txt
      - call: {filepath: f.txt, operation: insert_after, after: "{{anchor 1}}", new: x}
        accept: ["a\nx\nb\n"]
        sound: true
      - call: {filepath: ./f.txt, operation: replace, line: "{{anchor 2}}", new: B}
        accept: ["a\nx\nB\n"]

  - id: dialect/hex-content-as-list
    class: bad-envelope
    about: The new text is a list of lines.
    dialect: hex
    file: "red\ngreen\nblue\n"
    steps:
      - call: {filepath: f.txt, operation: replace, line: "{{anchor 2}}", new: [x1]}
        accept: ["red\nx1\nblue\n"]

  - id: dialect/hex-unknown-operation
    class: bad-envelope
    about: The operation does not exist.
    dialect: hex
    file: "red\ngreen\nblue\n"
    steps:
      - call: {filepath: f.txt, operation: rewrite, line: "{{anchor 2}}", new: x1}
        accept: ["red\nx1\nblue\n"]

  - id: dialect/letter-compact-anchor
    class: anchor-syntax
    about: The ends of the range lack their text.
    dialect: letter
    file: "red\ngreen\nblue\n"
    steps:
      - call: {path: f.txt, edits: [{range: ["{{anchor 2}}", "{{anchor 2}}"], lines: [x1]}]}
        accept: ["red\nx1\nblue\n"]

  - id: dialect/letter-ascii-bar
    class: anchor-syntax
    about: The rows are retyped with an ASCII bar.
    dialect: letter
    file: "red\ngreen\nblue\n"
    steps:
      - call: {path: f.txt, edits: [{range: ["{{anchor 2}}|green", "{{anchor 2}}|green"], lines: [x1]}]}
        accept: ["red\nx1\nblue\n"]

  - id: dialect/letter-row-without-letter
    class: anchor-syntax
    about: The rows lack their letters.
    dialect: letter
    file: "red\ngreen\nblue\n"
    steps:
      - call: {path: f.txt, edits: [{range: ["2│green", "2│green"], lines: [x1]}]}
        accept: ["red\nx1\nblue\n"]

  - id: dialect/letter-rows-as-lines
    class: prefix-leak
    about: The new line is a row, tag included.
    dialect: letter
    file: "red\ngreen\nblue\n"
    steps:
      - call: {path: f.txt, edits: [{range: ["{{line 2}}", "{{line 2}}"], lines: ["{{anchor 2}}│x1"]}]}
        accept: ["red\nx1\nblue\n"]

  - id: dialect/letter-lines-as-string
    class: bad-envelope
    about: The new line is a string, not a list.
    dialect: letter
    file: "red\ngreen\nblue\n"
    steps:
      - call: {path: f.txt, edits: [{range: ["{{line 2}}", "{{line 2}}"], lines: x1}]}
        accept: ["red\nx1\nblue\n"]

  - id: dialect/letter-empty-file
    class: wrong-anchor
    about: An empty file shows no row, so one is made up.
    dialect: letter
    file: ""
    steps:
      - call: {path: f.txt, edits: [{range: ["1a│", "1a│"], lines: [x1]}]}
        accept: ["x1", "x1\n"]

  - id: dialect/letter-intent
    class: plain-edit
    about: An edit says what it is for, and why.
    dialect: letter
    file: "red\ngreen\nblue\n"
    steps:
      - call: {path: f.txt, edits: [{range: ["{{line 2}}", "{{line 2}}"], lines: [x1], intent: rename the colour, rationale: green is taken}]}
        accept: ["red\nx1\nblue\n"]
        sound: true
