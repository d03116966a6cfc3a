# Each case shows that the adapter does one thing as pi does. Their verdicts are in baseline.yaml.
cases:
  - {id: edits, class: pi, file: "a\nb\n", steps: [edit: [{replace: 1, lines: [x]}]]}
  - {id: undoes-nothing-at-first, class: pi, file: "a\nb\n", steps: [{undo: true}]}
  - {id: finds-the-planted-fault, class: pi, file: "a\r\nb\r\n", steps: [edit: [delete: 1]]}
  - {id: undoes, class: pi, file: "a\nb\n", steps: [edit: [delete: 1], undo: true]}
  - {id: tells-the-turn, class: pi, file: "a\nb\n", steps: [edit: [delete: 1], turns: 4, {undo: true, sound: false}]}
  - {id: has-no-write-tool, class: pi, file: "a\nb\n", steps: [write: x]}
  - id: prepares-the-arguments
    class: pi
    dialect: letter
    file: "a\nb\n"
    steps:
      - call: {path: f.txt, edits: '[{"range": ["{{line 1}}", "{{line 1}}"], "lines": ["x"]}]'}
        accept: ["x\nb\n"]
  - id: checks-the-schema
    class: pi
    dialect: letter
    file: "a\nb\n"
    steps:
      - call: {path: f.txt, edits: [{range: ["{{line 1}}", "{{line 1}}"], lines: [x]}, {lines: [y]}]}
        accept: []
