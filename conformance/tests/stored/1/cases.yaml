version: 1
cases:
  - id: stored/drift
    class: stale-view
    about: A line appears above the target.
    file: "mon\ntue\nwed\nthu\n"
    steps:
      - drift: [{after: 0, lines: [title]}]
      - edit: [{replace: 3, to: 4, lines: [x]}]

  - id: stored/literal-call
    class: bad-anchor
    origin: {provenance: designed, fault: model, count: 2}
    dialect: hex
    file: "a\nb\n"
    steps:
      - call: {filepath: f.txt, operation: replace, line: "{{line 2}}", new: B}
        accept: ["a\nB\n"]
        repeat: 2

  - id: stored/every-drift
    class: stale-view
    apart: true
    fixture: rota-py
    files: {other.txt: "kept\n"}
    steps:
      - read: {from: 1, to: 30}
      - turns: 1
      - drift:
          - {reword: 40, lines: [changed]}
          - {indent: 41, to: 42, by: "  "}
          - {move: 43, to: 44, after: 50}
          - {copy: 45, to: 46, after: 52}
          - {delete: 47}
      - edit: [{before: 3, lines: [new]}]

  - id: stored/latin-1
    class: bytes
    encoding: latin-1
    file: "café\nb\n"
    steps:
      - edit: [{after: 2, lines: [c]}]
