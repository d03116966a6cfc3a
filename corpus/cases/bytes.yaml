# Line endings, encodings and whitespace, which an edit must leave as they are.
version: 1
cases:
  - id: bytes/crlf-replace
    class: file-bytes
    about: One line of a CRLF file becomes two.
    file: "mon\r\ntue\r\nwed\r\nthu\r\nfri\r\nsat\r\nsun\r\n"
    steps:
      - edit: [{replace: 2, lines: ["x1", "x2"]}]

  - id: bytes/crlf-insert
    class: file-bytes
    about: A line is inserted in a CRLF file.
    file: "mon\r\ntue\r\nwed\r\nthu\r\nfri\r\nsat\r\nsun\r\n"
    steps:
      - edit: [{after: 7, lines: ["x1"]}]

  - id: bytes/crlf-delete
    class: file-bytes
    about: Lines are deleted from a CRLF file.
    file: "mon\r\ntue\r\nwed\r\nthu\r\nfri\r\nsat\r\nsun\r\n"
    steps:
      - edit: [{delete: 2, to: 3}]

  - id: bytes/crlf-unterminated
    class: file-bytes
    about: A line follows the unterminated last line of a CRLF file.
    file: "a\r\nb"
    steps:
      - edit: [{after: 2, lines: ["x1"]}]

  - id: bytes/mixed-crlf-first
    class: file-bytes
    about: The first ending is CRLF and the rest are LF.
    file: "a\r\nb\nc\n"
    steps:
      - edit: [{replace: 1, lines: ["x1"]}]

  - id: bytes/mixed-lf-first
    class: file-bytes
    about: The first ending is LF and the rest are CRLF.
    file: "a\nb\r\nc\r\n"
    steps:
      - edit: [{replace: 3, lines: ["x1"]}]

  - id: bytes/lone-cr-below
    class: file-bytes
    about: A line below the target holds a lone CR.
    file: "a\nb\rc\n"
    steps:
      - edit: [{replace: 1, lines: ["x1"]}]

  - id: bytes/lone-cr-above
    class: file-bytes
    about: A line above the target holds a lone CR.
    file: "a\rb\nc\nd\n"
    steps:
      - edit: [{replace: 2, lines: ["x1"]}]

  - id: bytes/form-feed-above
    class: file-bytes
    about: A line above the target holds a form feed.
    file: "a\fb\nc\nd\n"
    steps:
      - edit: [{replace: 2, lines: ["x1"]}]

  - id: bytes/line-separator-below
    class: file-bytes
    about: A string below the target holds U+2028.
    file: "a\ns = '\u2028'\n"
    steps:
      - edit: [{replace: 1, lines: ["x1"]}]

  - id: bytes/line-separator-in-target
    class: file-bytes
    about: The target holds U+2028.
    file: "a\ns = 'p\u2028q'\nz\n"
    steps:
      - edit: [{replace: 2, lines: ["x1"]}]

  - id: bytes/bom-first-line
    class: file-bytes
    about: The first line of a file with a byte order mark is replaced.
    file: "\uFEFFa\nb\n"
    steps:
      - edit: [{replace: 1, lines: ["x1"]}]

  - id: bytes/bom-later-line
    class: file-bytes
    about: A later line of such a file is replaced.
    file: "\uFEFFa\nb\n"
    steps:
      - edit: [{replace: 2, lines: ["x1"]}]

  - id: bytes/bom-insert-at-top
    class: file-bytes
    about: A line goes above the first, and below the mark.
    file: "\uFEFFa\nb\n"
    steps:
      - edit: [{before: 1, lines: ["x1"]}]

  - id: bytes/bom-crlf
    class: file-bytes
    about: The file has a mark and CRLF.
    file: "\uFEFFa\r\nb\r\nc\r\n"
    steps:
      - edit: [{delete: 2}]

  - id: bytes/unterminated-untouched
    class: file-bytes
    about: The file has no final newline, and another line is edited.
    file: "a\nb\nc"
    steps:
      - edit: [{replace: 1, lines: ["x1"]}]

  - id: bytes/unterminated-insert-after
    class: file-bytes
    about: A line follows the unterminated last line.
    file: "a\nb"
    steps:
      - edit: [{after: 2, lines: ["x1"]}]

  - id: bytes/unterminated-delete-last
    class: file-bytes
    about: The unterminated last line is deleted.
    file: "a\nb\nc"
    steps:
      - edit: [{delete: 3}]

  - id: bytes/trailing-blank-lines
    class: file-bytes
    about: The file ends in blank lines.
    file: "a\nb\n\n\n"
    steps:
      - edit: [{replace: 1, lines: ["x1"]}]

  - id: bytes/fill-empty-file
    class: file-bytes
    about: An empty file gets its first lines.
    file: ""
    steps:
      - edit: [{after: 0, lines: ["x1", "x2"]}]

  - id: bytes/only-a-newline
    class: file-bytes
    about: The file is one blank line.
    file: "\n"
    steps:
      - edit: [{replace: 1, lines: ["x1"]}]

  - id: bytes/delete-every-line
    class: file-bytes
    about: A short file is emptied.
    file: "a\nb\n"
    steps:
      - edit: [{delete: 1, to: 2}]

  - id: bytes/latin-1-elsewhere
    class: file-bytes
    about: Another line holds a byte that is not UTF-8.
    encoding: latin-1
    file: "café\nb\nc\n"
    steps:
      - edit: [{replace: 2, lines: ["x1"]}]

  - id: bytes/astral-characters
    class: file-bytes
    about: The target, its neighbour and the payload are outside the BMP.
    file: "🦀 crab\n𝒳 = 1\nend\n"
    steps:
      - edit: [{replace: 2, lines: ["𝒴 = \"🐙\""]}]

  - id: bytes/wide-characters
    class: file-bytes
    about: The text is Japanese.
    file: "名前 = 太郎\n年齢 = 20\n"
    steps:
      - edit: [{replace: 2, lines: ["年齢 = 二十一"]}]

  - id: bytes/combining-marks
    class: file-bytes
    about: Composed and decomposed accents stay as they are.
    file: "é\né\nz\n"
    steps:
      - edit: [{replace: 3, lines: ["á á"]}]

  - id: bytes/odd-spaces
    class: file-bytes
    about: No-break and zero-width spaces are text.
    file: "a\u00A0b\n​c\nd\n"
    steps:
      - edit: [{replace: 3, lines: ["\u00A0x1\u00A0"]}]

  - id: bytes/high-byte-changed
    class: stale-view
    about: The target changes only in the high byte of a UTF-16 unit.
    file: "one\nname = A\nthree\n"
    steps:
      - drift: [{reword: 2, lines: ["name = Ł"]}]
      - edit: [{replace: 2, lines: ["name = B"]}]

  - id: bytes/long-line-elsewhere
    class: file-bytes
    about: A line of 2,400 characters is left alone.
    file: "head\n0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab0123456789ab\ntail\n"
    steps:
      - edit: [{replace: 3, lines: ["x1"]}]

  - id: bytes/long-payload
    class: file-bytes
    about: The new line has 2,400 characters.
    file: "a\nb\n"
    steps:
      - edit: [{replace: 1, lines: ["ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210ba9876543210"]}]

  - id: bytes/tabs-untouched
    class: file-bytes
    about: Tabs in other lines stay tabs.
    file: "all:\n\tcc\t-o a\n\n\trm a\n"
    steps:
      - edit: [{replace: 1, lines: ["build:"]}]

  - id: bytes/tabs-in-payload
    class: file-bytes
    about: The new lines have tabs at the start, inside and at the end.
    file: "all:\n\told\n"
    steps:
      - edit: [{replace: 2, lines: ["\tcc\t-o a\t", "\t\tdeep"]}]

  - id: bytes/trailing-spaces-untouched
    class: file-bytes
    about: Trailing spaces in other lines stay.
    file: "break  \nb\n   \nd\t\n"
    steps:
      - edit: [{replace: 2, lines: ["x1"]}]

  - id: bytes/trailing-spaces-in-payload
    class: file-bytes
    about: The new line ends in two spaces.
    file: "a\nb\n"
    steps:
      - edit: [{replace: 1, lines: ["break  "]}]

  - id: bytes/trailing-spaces-removed
    class: file-bytes
    about: The edit only removes trailing spaces.
    file: "a  \nb\n"
    steps:
      - edit: [{replace: 1, lines: ["a"]}]

  - id: bytes/replacement-patterns
    class: file-bytes
    about: The new text holds what a regex library would expand.
    file: "a\nb\nc\n"
    steps:
      - edit: [{replace: 2, lines: ["s = '$& $1 $$ $` \\1 \\g<0>'"]}]

  - id: bytes/backslashes
    class: file-bytes
    about: The new text holds backslashes that are not escapes.
    file: "a\nb\nc\n"
    steps:
      - edit: [{replace: 2, lines: ["p = \"C:\\new\\table\\\\\""]}]

  - id: bytes/leading-dash
    class: file-bytes
    about: The new text could pass for a flag.
    file: "a\nb\nc\n"
    steps:
      - edit: [{replace: 2, lines: ["--help"]}]

  - id: bytes/half-a-pair
    class: file-bytes
    about: The new text ends in half of a surrogate pair, as when a reply is cut inside an emoji.
    file: "oak\nash\nelm\n"
    steps:
      - edit: [{replace: 2, lines: ["x \U0010fffd"]}]

  - id: bytes/half-a-pair-written
    class: file-bytes
    about: The same in a write of the whole file.
    file: "oak\nash\nelm\n"
    steps:
      - write: "oak\nx \U0010fffd\nelm\n"
