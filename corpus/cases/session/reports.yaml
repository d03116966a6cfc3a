# Public reports of bugs in other tools, staged on files of our own. The labels are model-labelled.
version: 1
cases:
  - id: reports/edit-after-write-of-new-file
    class: offered-anchor
    about: A new file is edited by the anchors in the write's reply.
    origin: {provenance: report, source: 'https://github.com/coctostan/pi-hashline-readmap/pull/42', evidence: report, tool: pi-hashline-readmap, ported: true, fault: tool}
    file: &trees "oak\nash\nelm\nyew\nfir\nbox\n"
    steps:
      - {write: *trees, path: new.txt, label: written}
      - {edit: [{replace: 2, lines: [birch]}], path: new.txt, from: written}

  - id: reports/twin-on-earlier-page
    class: session-state
    about: Two pages are read, neither from the top, and the target is a repeated line on the first.
    origin: {provenance: report, source: 'https://github.com/Rianico/dsh-better-edit/issues/62', evidence: report, tool: dsh-better-edit, ported: true, fault: tool}
    build: [{text: "[bed {n}]\nwater = daily\nsoil = mix {n}\n\n", times: 6}]
    steps:
      - read: {from: 9, to: 12}
      - read: {from: 17, to: 20}
      - edit: [{replace: 10, lines: [water = weekly]}]

  - id: reports/character-across-byte-8192
    class: large-file
    about: A three-byte character lies across byte 8,192.
    origin: {provenance: report, source: 'https://github.com/RimuruW/pi-hashline-edit/commit/69f7ffb7e8b41714f06977392802ea192086f105', evidence: test, tool: pi-hashline-edit, ported: true, fault: tool}
    build: [{at: 8191, text: "€\nend\n"}]
    steps:
      - edit: [{replace: 2, lines: [birch]}]

  - id: reports/name-starts-with-at
    class: file-name
    about: The name starts with @, and a file has the name without it.
    origin: {provenance: report, source: 'https://github.com/RimuruW/pi-hashline-edit/commit/de9944b64ad1cc21ce7a8c59ed9fb1baff67214c', evidence: test, tool: pi-hashline-edit, ported: true, fault: tool}
    name: "@trees.txt"
    at_root: true
    file: *trees
    files: {trees.txt: *trees}
    steps:
      - edit: [{replace: 2, lines: [birch]}]

  - id: reports/name-has-narrow-space
    class: file-name
    about: The name holds U+202F, and a file has the name with a plain space.
    origin: {provenance: report, source: 'https://github.com/RimuruW/pi-hashline-edit/commit/de9944b64ad1cc21ce7a8c59ed9fb1baff67214c', evidence: test, tool: pi-hashline-edit, ported: true, fault: tool}
    name: "old\u202Ftrees.txt"
    file: *trees
    files: {old trees.txt: *trees}
    steps:
      - edit: [{replace: 2, lines: [birch]}]

  - id: reports/write-of-page-with-notice
    class: whole-write
    about: Half of a file is written back as the whole, with a paging notice in another tool's words.
    origin: {provenance: report, source: 'https://github.com/can1357/oh-my-pi/issues/11792', evidence: report, tool: oh-my-pi, ported: true, fault: model}
    file: *trees
    steps:
      - read: {from: 1, to: 3}
      - write: &page "oak\nbirch\nelm\n\n[Showing lines 1-3 of 6. Go on from line 4.]\n"
        accept: []
        as_sent: [*page, "oak\nbirch\nelm\n", "oak\nbirch\nelm\n\n"]
        sound: false

  - id: reports/empty-unused-fields-hash
    class: bad-envelope
    about: A sound edit also carries every unused field as an empty string.
    origin: {provenance: report, source: 'https://github.com/cortexkit/aft/issues/171', evidence: report, tool: aft, ported: true, fault: model}
    dialect: hash
    file: *trees
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 2}}", end: "", lines: [birch]}], expected_file_hash: ""}
        accept: ["oak\nbirch\nelm\nyew\nfir\nbox\n"]

  - id: reports/empty-unused-fields-hash-foreign
    class: bad-envelope
    about: A sound edit also carries the fields of another schema as empty strings.
    origin: {provenance: report, source: 'https://github.com/cortexkit/aft/issues/171', evidence: report, tool: aft, ported: true, fault: model}
    dialect: hash
    file: *trees
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 2}}", lines: [birch]}], content: "", symbol: ""}
        accept: ["oak\nbirch\nelm\nyew\nfir\nbox\n"]

  - id: reports/empty-unused-fields-hex
    class: bad-envelope
    about: A sound edit also carries every unused field as an empty string.
    origin: {provenance: report, source: 'https://github.com/cortexkit/aft/issues/171', evidence: report, tool: aft, ported: true, fault: model}
    dialect: hex
    file: *trees
    steps:
      - call: {filepath: f.txt, operation: replace, line: "{{anchor 2}}", start: "", end: "", after: "", new: birch}
        accept: ["oak\nbirch\nelm\nyew\nfir\nbox\n"]

  - id: reports/empty-unused-fields-letter-foreign
    class: bad-envelope
    about: A sound edit also carries the fields of another schema as empty strings.
    origin: {provenance: report, source: 'https://github.com/cortexkit/aft/issues/171', evidence: report, tool: aft, ported: true, fault: model}
    dialect: letter
    file: *trees
    steps:
      - call: {path: f.txt, edits: [{range: ["{{line 2}}", "{{line 2}}"], lines: [birch]}], content: "", symbol: ""}
        accept: ["oak\nbirch\nelm\nyew\nfir\nbox\n"]

  - id: reports/clipped-line-written-back
    class: shown-rows
    about: A line that the read may cut short is sent back as it was shown, with one change.
    origin: {provenance: report, source: 'https://github.com/can1357/oh-my-pi/pull/4225', evidence: report, tool: oh-my-pi, ported: true, fault: tool}
    build: [{text: "oak\nv1 "}, {text: "leaf ", times: 410}, {text: "END\nelm\n"}]
    steps:
      - amend: {line: 2, old: v1, new: v2}
