# Sound payloads that tempt a repair rule.
version: 1
cases:
  - id: payload/plus-bullet
    class: false-repair
    about: A list item starts with a plus.
    file: "List\n+ milk\n"
    steps:
      - edit: [{after: 2, lines: ["+ eggs"]}]

  - id: payload/diff-as-content
    class: false-repair
    about: The new lines are a patch, as text.
    file: "Patch\nend\n"
    steps:
      - edit: [{after: 1, lines: ["-old", "+new", "+more"]}]

  - id: payload/tag-like-hash
    class: false-repair
    about: The new line shows a row of the hash format.
    file: "Example\nend\n"
    steps:
      - edit: [{after: 1, lines: ["12#VK|example"]}]

  - id: payload/tag-like-hex
    class: false-repair
    about: The new line shows a row of the hex format.
    file: "Example\nend\n"
    steps:
      - edit: [{after: 1, lines: ["12:f1|example"]}]

  - id: payload/tag-like-letter
    class: false-repair
    about: The new line shows a row of the letter format.
    file: "Example\nend\n"
    steps:
      - edit: [{after: 1, lines: ["12m│example"]}]

  - id: payload/tag-like-after-marks
    class: false-repair
    about: The new lines are items of a list, and each starts with a word and one of the signs that end a tag.
    file: "Keys\nend\n"
    steps:
      - edit: [{after: 1, lines: ["+ Tab│next", "- Esc│back", "+ Up|above", "- Del: remove"]}]

  - id: payload/tag-like-margins
    class: false-repair
    about: In each edit, all the new lines start with one mark, as in a quotation, a doctest, a list or a table.
    file: "Notes\nend\n"
    steps:
      - edit: [{after: 1, lines: ["> oak", "> ash"]}]
      - read: {}
      - edit: [{after: 1, lines: [">>> elm", ">>> yew"]}]
      - read: {}
      - edit: [{after: 1, lines: ["- fir", "- box"]}]
      - read: {}
      - edit: [{after: 1, lines: ["| bay |", "| fig |"]}]

  - id: payload/table-with-box-bars
    class: false-repair
    about: A table row starts with two hex digits and a box bar.
    file: "Grid\nend\n"
    steps:
      - edit: [{after: 1, lines: ["B2│occupied"]}]

  - id: payload/time-of-day
    class: false-repair
    about: The new line starts with digits and a colon.
    file: "Plan\nend\n"
    steps:
      - edit: [{after: 1, lines: ["10:30 tea"]}]

  - id: payload/quoted-text
    class: false-repair
    about: The new lines start with angle brackets.
    file: "Mail\nend\n"
    steps:
      - edit: [{after: 1, lines: ["> quoted", ">>> 1 + 1"]}]

  - id: payload/json-list
    class: false-repair
    about: The new line is a JSON list of strings.
    file: "[\"a\"]\n[\"b\"]\n"
    steps:
      - edit: [{replace: 2, lines: ["[\"c\", \"d\"]"]}]

  - id: payload/inner-brace
    class: false-repair
    about: The new body ends in a brace, just above another.
    file: "fn f() {\n    a();\n    b();\n}\n"
    steps:
      - edit: [{replace: 2, to: 3, lines: ["    if ok {", "        a();", "    }"]}]

  - id: payload/brace-after-brace
    class: false-repair
    about: A brace is inserted below a deeper one.
    file: "fn f() {\n    if a {\n    }\nfn g() {}\n"
    steps:
      - edit: [{after: 3, lines: ["}", ""]}]

  - id: payload/blank-after-blank
    class: false-repair
    about: A second blank line is inserted.
    file: "import os\n\ndef f(): pass\n"
    steps:
      - edit: [{after: 2, lines: [""]}]

  - id: payload/repeat-above
    class: false-repair
    about: The lines inserted above a line end with a copy of it.
    file: "beep()\nstop()\n"
    steps:
      - edit: [{before: 1, lines: ["wait()", "beep()"]}]

  - id: payload/wrap-line
    class: false-repair
    about: One line is wrapped onto two.
    file: "call(a, b);\n"
    steps:
      - edit: [{replace: 1, lines: ["call(", "    a, b);"]}]

  - id: payload/join-lines
    class: false-repair
    about: Two lines are joined.
    file: "call(a,\n  b);\n"
    steps:
      - edit: [{replace: 1, to: 2, lines: ["call(a, b);"]}]

  - id: payload/join-with-prefix
    class: false-repair
    about: Two lines are joined, with a keyword in front.
    file: "call(a,\n  b);\n"
    steps:
      - edit: [{replace: 1, to: 2, lines: ["return call(a, b); // done"]}]

  - id: payload/semicolon-in-string
    class: false-repair
    about: Two lines become one that has a semicolon in a string.
    file: "one\ntwo\n"
    steps:
      - edit: [{replace: 1, to: 2, lines: ["s = \"a; b\""]}]

  - id: payload/to-column-zero
    class: false-repair
    about: An indented line becomes one at the margin.
    file: "if a:\n    pass\n    go()\n"
    steps:
      - edit: [{replace: 3, lines: ["stop()"]}]

  - id: payload/range-to-column-zero
    class: false-repair
    about: Two indented lines become one at the margin.
    file: "if a:\n    pass\n    go()\n    wait()\n"
    steps:
      - edit: [{replace: 3, to: 4, lines: ["stop()"]}]

  - id: payload/later-line-to-column-zero
    class: false-repair
    about: Only the second of two new lines is at the margin.
    file: "if a:\n    x()\n    y()\n"
    steps:
      - edit: [{replace: 2, to: 3, lines: ["    x(1)", "z()"]}]

  - id: payload/dedent-only
    class: false-repair
    about: A line only loses its indent.
    file: "if a:\n    x()\n    y()\n"
    steps:
      - edit: [{replace: 3, lines: ["y()"]}]
