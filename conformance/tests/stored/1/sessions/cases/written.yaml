version: 1
thorough: true
cases:
  - id: mine/page-then-range
    class: mine
    file: "a\nb\nc\nd\ne\n"
    steps:
      - drift: [{reword: 3, lines: [C]}]
      - edit: [{replace: 2, to: 4, lines: [x]}]
  - id: mine/executable
    class: mine
    file: "a\nb\n"
    modes: {f.txt: executable}
    steps:
      - edit: [{replace: 2, lines: [x]}]
