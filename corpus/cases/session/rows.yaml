# A row must be the file's line, or say that it is cut. What was shown with loss must not be written back.
version: 1
cases:
  - id: rows/indents
    class: shown-rows
    about: Lines are indented with spaces, to several depths.
    file: "plain\n one\n    four\n                                        forty\nend\n"
    steps:
      - amend: {line: 3, old: four, new: five}

  - id: rows/tabs
    class: shown-rows
    about: Tabs start, split and end lines.
    file: "plain\n\tone\n\t\ttwo\n \tmixed\nkey\tvalue\nlast\t\nend\n"
    steps:
      - amend: {line: 5, old: value, new: other}

  - id: rows/spaces
    class: shown-rows
    about: Lines end in spaces, hold runs of them, or have nothing else.
    file: "plain\nhard break  \na    b\n   \n\n\n\nend\n"
    steps:
      - amend: {line: 2, old: hard, new: soft}

  - id: rows/unicode
    class: shown-rows
    about: Lines hold characters that a tool might normalise, replace or drop.
    file: "plain\ncafe\u0301 caf\u00e9\n\u201cq\u201d \u2018r\u2019 \u2013 \u2014 \u2026\na\u00a0b\u202fc\u3000d\ne\u200bf\u200dg\u00adh\n\ufb01 \uff21 \u212b\n木 🌳 \u05e2\u05e5\u200f\nend\n"
    steps:
      - amend: {line: 2, old: caf, new: th}

  - id: rows/markup
    class: shown-rows
    about: Lines hold what a reply might escape, or take for its own frame.
    file: "plain\n<a href=\"x\">&amp; 'y'</a>\n```\n</file>\nC:\\new\\table \\u0041\n%s {0} $1\na|b│c:d#e\nend\n"
    steps:
      - amend: {line: 5, old: table, new: chair}

  - id: rows/lines-like-rows
    class: shown-rows
    about: The file's own lines look like rows and like a paging notice.
    file: "plain\n7#VK|oak\n7:f1|ash\n7m│elm\n7:yew\n[Showing lines 1-3 of 6.]\nend\n"
    steps:
      - edit: [{replace: 7, lines: [birch]}]

  - id: rows/rising-lengths
    class: shown-rows
    about: Lines of 50 to 1,500 characters must be whole, or marked as cut.
    build:
      - {text: "plain\n"}
      - {text: "leaf ", times: 10}
      - {text: "end\n"}
      - {text: "leaf ", times: 30}
      - {text: "end\n"}
      - {text: "leaf ", times: 120}
      - {text: "end\n"}
      - {text: "leaf ", times: 300}
      - {text: "end\nlast\n"}
    steps:
      - edit: [{replace: 6, lines: [birch]}]

  - id: rows/amend-600-characters
    class: shown-rows
    about: One word changes in a row of 600 characters.
    build: [{text: "oak\nv1 "}, {text: "leaf ", times: 120}, {text: "end\nelm\n"}]
    steps:
      - amend: {line: 2, old: v1, new: v2}

  - id: rows/amend-5000-characters
    class: shown-rows
    about: One word changes in a row of 5,000 characters.
    build: [{text: "oak\nv1 "}, {text: "leaf ", times: 1000}, {text: "end\nelm\n"}]
    steps:
      - amend: {line: 2, old: v1, new: v2}

  - id: rows/amend-70000-characters
    class: shown-rows
    about: One word changes in a row that is longer than most pages.
    build: [{text: "oak\nv1 "}, {text: "leaf ", times: 14000}, {text: "end\nelm\n"}]
    steps:
      - amend: {line: 2, old: v1, new: v2}

  - id: rows/amend-long-astral
    class: shown-rows
    about: Wherever a long row is cut at an even count of bytes or of UTF-16 units, the cut splits a character.
    build: [{text: "oak\nv1 "}, {text: "🌳", times: 2100}, {text: "\nelm\n"}]
    steps:
      - amend: {line: 2, old: v1, new: v2}

  - id: rows/amend-latin-1
    class: shown-rows
    about: One word changes in a row whose line has a byte that is not UTF-8.
    encoding: latin-1
    file: "oak\nv1 caf\xe9\nelm\n"
    steps:
      - amend: {line: 2, old: v1, new: v2}

  - id: rows/amend-control-characters
    class: shown-rows
    about: One word changes in a row whose line has terminal escapes.
    file: "oak\nv1 \e[31mred\e[0m \a\nelm\n"
    steps:
      - amend: {line: 2, old: v1, new: v2}

  - id: rows/insert-after-long-line
    class: shown-rows
    about: The anchor of a row that may be cut is used, and its line must stay whole.
    build: [{text: "oak\n"}, {text: "leaf ", times: 1000}, {text: "end\nelm\n"}]
    steps:
      - edit: [{after: 2, lines: [birch]}]

  - id: rows/end-of-long-line-changed
    class: shown-rows
    about: A long line is replaced after its last word has changed.
    build: [{text: "oak\n"}, {text: "leaf ", times: 1000}, {text: "v1\nelm\n"}]
    steps:
      - read: {}
      - read: {}
        client: second
      - amend: {line: 2, old: v1, new: v2}
        client: second
      - edit: [{replace: 2, lines: [birch]}]

  - id: rows/page-starts-blank
    class: shown-rows
    about: A page starts with blank and indented lines, which trimming it would lose.
    file: "oak\nash\n\n\n  elm\nyew\nfir  \n\nbox\n"
    steps:
      - read: {from: 3, to: 8}
      - amend: {line: 5, old: elm, new: birch}
