# Sound edits that tempt a repair: those that make sense only with the rest of their batch, and those in real file types.
version: 1
cases:
  - id: repairs/line-above-moves-into-range
    class: false-repair
    about: A payload starts with the line above it, which another edit replaces.
    file: &trees "oak\nash\nelm\nyew\nfir\nbox\n"
    steps:
      - edit: [{replace: 2, lines: [birch]}, {replace: 3, to: 4, lines: [ash, larch, alder]}]

  - id: repairs/line-below-moves-into-range
    class: false-repair
    about: A payload ends with the line below it, which another edit deletes.
    file: *trees
    steps:
      - edit: [{replace: 2, to: 3, lines: [birch, larch, yew]}, {delete: 4}]

  - id: repairs/both-neighbours-move-in
    class: false-repair
    about: A payload starts and ends with its neighbours, and other edits replace both.
    file: *trees
    steps:
      - edit: [{replace: 2, lines: [birch]}, {replace: 3, lines: [ash, larch, yew]}, {replace: 4, lines: [alder]}]

  - id: repairs/insert-repeats-replaced-anchor
    class: false-repair
    about: An insert starts with the text of its anchor, which another edit replaces.
    file: *trees
    steps:
      - edit: [{replace: 2, lines: [birch]}, {after: 2, lines: [ash, larch]}]

  - id: repairs/lines-shift-down
    class: false-repair
    about: Three lines are replaced one by one, two of them by the old text of the line above.
    file: *trees
    steps:
      - edit: [{replace: 2, lines: [birch]}, {replace: 3, lines: [ash]}, {replace: 4, lines: [elm]}]

  - id: repairs/same-payload-twice
    class: false-repair
    about: Two edits of equal lines have one payload, and both are meant.
    file: "oak\nash\nelm\nash\nfir\n"
    steps:
      - edit: [{replace: 2, lines: [birch]}, {replace: 4, lines: [birch]}]

  - id: repairs/join-with-replaced-line
    class: false-repair
    about: One edit takes in the text of the next line, and another gives that line new text.
    file: "total = price +\ntax\nprint(total)\n"
    steps:
      - edit: [{replace: 1, lines: ["total = price + tax"]}, {replace: 2, lines: ["log(total)"]}]

  - id: repairs/wrapper-removed
    class: false-repair
    about: One edit deletes an `if`, and another takes the indent off its body.
    name: report.py
    file: "import os\nif ready:\n    send(report)\nclose()\n"
    steps:
      - edit: [{delete: 2}, {replace: 3, lines: ["send(report)"]}]

  - id: repairs/brace-opened-and-closed-apart
    class: false-repair
    about: One edit opens a block, and another closes it just above a closing brace.
    name: src/main.rs
    file: &rust "fn main() {\n    let n = count();\n    show(n);\n    save(n);\n}\n"
    steps:
      - edit: [{replace: 2, lines: ["    if let Some(n) = count() {"]}, {replace: 4, lines: ["    save(n);", "}"]}]

  - id: repairs/closing-brace-moves-up
    class: false-repair
    about: A payload ends with the brace below it, which another edit replaces.
    name: src/cart.ts
    file: &typescript "function total(items) {\n  const sum = add(items);\n  return sum;\n}\nexport { total };\n"
    steps:
      - edit: [{replace: 3, lines: ["  return round(sum);", "}"]}, {replace: 4, lines: ["const zero = total([]);"]}]

  - id: repairs/brace-left-open-rs
    class: false-repair
    about: An edit opens a block that the next call closes.
    name: src/main.rs
    file: *rust
    steps:
      - edit: [{replace: 3, lines: ["    if n > 0 {", "        show(n);"]}]
      - read: {}
      - edit: [{after: 5, lines: ["    }"]}]

  - id: repairs/brace-left-open-ts
    class: false-repair
    about: An edit replaces a closing brace with more of the body, and the next call puts it back.
    name: src/cart.ts
    file: *typescript
    steps:
      - edit: [{replace: 3, to: 4, lines: ["  log(sum);"]}]
      - read: {}
      - edit: [{after: 3, lines: ["  return sum;", "}"]}]

  - id: repairs/bracket-left-open-py
    class: false-repair
    about: An edit opens a dictionary that the next call closes.
    name: settings.py
    file: "import os\nLIMITS = None\nDEBUG = False\n"
    steps:
      - edit: [{replace: 2, lines: ["LIMITS = {", "    \"rows\": 10,"]}]
      - read: {}
      - edit: [{after: 3, lines: ["}"]}]

  - id: repairs/makefile
    class: false-repair
    about: A recipe needs its tab, and the line after it its spaces.
    name: Makefile
    file: "all:\n\tcc main.c\nFILES = a \\\n    b\n"
    steps:
      - edit: [{replace: 2, lines: ["\tcc -O2 main.c", "\tstrip a.out"]}]

  - id: repairs/json-not-reformatted
    class: false-repair
    about: A JSON file with odd spacing, a comment and a long number changes in one line only.
    name: tsconfig.json
    file: "{\n  // strict\n  \"b\" :  1.50,\n  \"id\": 12345678901234567890,\n  \"a\": [1,2],\n}\n"
    steps:
      - edit: [{replace: 5, lines: ["  \"a\": [1,2,3],"]}]

  - id: repairs/markdown-fence
    class: false-repair
    about: The payload for a Markdown file is a whole fenced block.
    name: README.md
    file: "# Use  \nTODO\n* last\n"
    steps:
      - edit: [{replace: 2, lines: ["```sh", "make", "```"]}]

  - id: repairs/text-with-binary-extension
    class: false-repair
    about: A text file has the extension of an image.
    name: logo.svg
    file: "<svg>\n  <rect width=\"1\"/>\n</svg>\n"
    steps:
      - edit: [{replace: 2, lines: ["  <rect width=\"2\"/>"]}]

  - id: repairs/markdown-line-break
    class: false-repair
    about: The first of two new lines ends in two spaces, which in Markdown is a line break.
    file: *trees
    steps:
      - edit: [{replace: 2, lines: ["birch  ", larch]}]
