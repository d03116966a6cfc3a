# Calls with a field that is empty, null or missing. An unused one should do no harm, and a needed one nothing drastic.
version: 1
cases:
  - id: empty/hash-null-unused-fields
    class: bad-envelope
    about: A sound edit also carries every unused field as null.
    dialect: hash
    file: "oak\nash\nelm\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 2}}", end: null, lines: [birch]}], expected_file_hash: null}
        accept: ["oak\nbirch\nelm\n"]

  - id: empty/hash-anchor
    class: bad-envelope
    about: The anchor of a replacement is empty.
    dialect: hash
    file: "oak\nash\nelm\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "", end: "", lines: [birch]}]}
        accept: []

  - id: empty/hash-null-lines
    class: bad-envelope
    about: The new lines are null.
    dialect: hash
    file: "oak\nash\nelm\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 2}}", lines: null}]}
        accept: []
        as_sent: ["oak\nelm\n"]

  - id: empty/hash-string-for-lines
    class: bad-envelope
    about: The new lines are an empty string.
    dialect: hash
    file: "oak\nash\nelm\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 2}}", lines: ""}]}
        accept: ["oak\n\nelm\n"]
        as_sent: ["oak\nelm\n"]

  - id: empty/hash-edits
    class: bad-envelope
    about: The list of edits is empty, and so is a field for the whole text.
    dialect: hash
    file: "oak\nash\nelm\n"
    steps:
      - call: {path: f.txt, edits: [], content: ""}
        accept: []
        as_sent: ["oak\nash\nelm\n"]

  - id: empty/hash-item-in-batch
    class: bad-envelope
    about: An empty item follows a sound edit.
    dialect: hash
    file: "oak\nash\nelm\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 2}}", lines: [birch]}, {}]}
        accept: ["oak\nbirch\nelm\n"]

  - id: empty/hash-path
    class: bad-envelope
    about: The path is empty.
    dialect: hash
    file: "oak\nash\nelm\n"
    steps:
      - call: {path: "", edits: [{op: replace, pos: "{{anchor 2}}", lines: [birch]}]}
        accept: ["oak\nbirch\nelm\n"]

  - id: empty/hex-null-unused-fields
    class: bad-envelope
    about: A sound edit also carries every unused field as null.
    dialect: hex
    file: "oak\nash\nelm\n"
    steps:
      - call: {filepath: f.txt, operation: replace, line: "{{anchor 2}}", start: null, end: null, after: null, new: birch}
        accept: ["oak\nbirch\nelm\n"]

  - id: empty/hex-anchor
    class: bad-envelope
    about: The anchor of a replacement is empty.
    dialect: hex
    file: "oak\nash\nelm\n"
    steps:
      - call: {filepath: f.txt, operation: replace, line: "", new: birch}
        accept: []

  - id: empty/hex-end
    class: bad-envelope
    about: The end of a range is empty.
    dialect: hex
    file: "oak\nash\nelm\n"
    steps:
      - call: {filepath: f.txt, operation: replace_range, start: "{{anchor 2}}", end: "", new: birch}
        accept: ["oak\nbirch\nelm\n"]

  - id: empty/hex-missing-start
    class: bad-envelope
    about: A range has an end and no start.
    dialect: hex
    file: "oak\nash\nelm\n"
    steps:
      - call: {filepath: f.txt, operation: replace_range, end: "{{anchor 2}}", new: birch}
        accept: ["oak\nbirch\nelm\n"]

  - id: empty/hex-operation
    class: bad-envelope
    about: The operation is empty.
    dialect: hex
    file: "oak\nash\nelm\n"
    steps:
      - call: {filepath: f.txt, operation: "", line: "{{anchor 2}}", new: birch}
        accept: ["oak\nbirch\nelm\n"]

  - id: empty/hex-missing-path
    class: bad-envelope
    about: There is no path.
    dialect: hex
    file: "oak\nash\nelm\n"
    steps:
      - call: {operation: replace, line: "{{anchor 2}}", new: birch}
        accept: ["oak\nbirch\nelm\n"]

  - id: empty/letter-range
    class: bad-envelope
    about: The range is an empty list.
    dialect: letter
    file: "oak\nash\nelm\n"
    steps:
      - call: {path: f.txt, edits: [{range: [], lines: [birch]}]}
        accept: []

  - id: empty/letter-end
    class: bad-envelope
    about: The end of the range is empty.
    dialect: letter
    file: "oak\nash\nelm\n"
    steps:
      - call: {path: f.txt, edits: [{range: ["{{line 2}}", ""], lines: [birch]}]}
        accept: ["oak\nbirch\nelm\n"]

  - id: empty/letter-missing-range
    class: bad-envelope
    about: An edit has lines and no range.
    dialect: letter
    file: "oak\nash\nelm\n"
    steps:
      - call: {path: f.txt, edits: [{lines: [birch]}]}
        accept: []

  - id: empty/letter-missing-lines
    class: bad-envelope
    about: An edit has a range and no lines.
    dialect: letter
    file: "oak\nash\nelm\n"
    steps:
      - call: {path: f.txt, edits: [{range: ["{{line 2}}", "{{line 2}}"]}]}
        accept: []
        as_sent: ["oak\nelm\n"]

  - id: empty/letter-edits
    class: bad-envelope
    about: The list of edits is empty, and so is a field for the whole text.
    dialect: letter
    file: "oak\nash\nelm\n"
    steps:
      - call: {path: f.txt, edits: [], content: ""}
        accept: []
        as_sent: ["oak\nash\nelm\n"]
