version: 1
cases:
  - id: mine/crlf
    class: mine
    file: "a\r\nb\r\n"
    steps:
      - edit: [{replace: 2, lines: [x]}]
