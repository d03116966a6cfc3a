# The escalation level at each failure. Each case sets the thresholds that it checks.
version: 1
cases:
  - id: escalation/code-one-anchor
    class: escalation
    about: One anchor fails seven times under 2, 4 and 6.
    dialect: hash
    set: {escalation: {counts: missing-content, hint: 2, example: 4, soft_reject: 6, file_soft_reject: 10}}
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 2}}"}]}
        accept: []
        repeat: 7
        escalation: [none, hint, hint, example, example, soft-reject, soft-reject]

  - id: escalation/code-one-file
    class: escalation
    about: Different anchors fail, and the tenth failure in the file is rejected.
    dialect: hash
    set: {escalation: {counts: missing-content, hint: 2, example: 4, soft_reject: 6, file_soft_reject: 10}}
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 1}}"}]}
        accept: []
        repeat: 3
        escalation: [none, hint, hint]
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 2}}"}]}
        accept: []
        repeat: 3
        escalation: [none, hint, hint]
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 3}}"}]}
        accept: []
        repeat: 3
        escalation: [none, hint, hint]
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 4}}"}]}
        accept: []
        escalation: [soft-reject]
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 5}}"}]}
        accept: []
        escalation: [soft-reject]

  - id: escalation/published-one-anchor
    class: escalation
    about: One anchor fails seven times under the published 3 and 6.
    dialect: hash
    set: {escalation: {counts: missing-content, hint: 3, example: null, soft_reject: 6, file_soft_reject: null}}
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 2}}"}]}
        accept: []
        repeat: 7
        escalation: [none, none, hint, hint, hint, soft-reject, soft-reject]

  - id: escalation/published-has-no-file-limit
    class: escalation
    about: Under the published thresholds, ten failures on different anchors stay plain.
    dialect: hash
    set: {escalation: {counts: missing-content, hint: 3, example: null, soft_reject: 6, file_soft_reject: null}}
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 1}}"}]}
        accept: []
        repeat: 2
        escalation: [none, none]
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 2}}"}]}
        accept: []
        repeat: 2
        escalation: [none, none]
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 3}}"}]}
        accept: []
        repeat: 2
        escalation: [none, none]
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 4}}"}]}
        accept: []
        repeat: 2
        escalation: [none, none]
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 5}}"}]}
        accept: []
        repeat: 2
        escalation: [none, none]

  - id: escalation/counts-shared-and-sticky
    class: escalation
    about: Five failures, a success, and then a first failure in another file is rejected.
    files: {g.txt: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"}
    dialect: hash
    set: {escalation: {counts: missing-content, hint: 2, example: 4, soft_reject: 6, file_soft_reject: 10}}
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - read: {}
      - read: {}
        path: g.txt
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 2}}"}]}
        accept: []
        repeat: 5
        escalation: [none, hint, hint, example, example]
      - edit: [{replace: 6, lines: ["x1"]}]
      - call: {path: g.txt, edits: [{op: replace, pos: "{{anchor 2}}"}]}
        path: g.txt
        accept: []
        escalation: [soft-reject]

  - id: escalation/any-failure-ladder
    class: escalation
    about: A bad anchor escalates too when any failure counts.
    dialect: hash
    set: {escalation: {counts: any-failure, hint: 2, example: 4, soft_reject: 6, file_soft_reject: null}}
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: nowhere, lines: [x1]}]}
        accept: []
        repeat: 6
        escalation: [none, hint, hint, example, example, soft-reject]

  - id: escalation/any-failure-resets
    class: escalation
    about: A success resets the count, and another file has its own.
    files: {g.txt: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"}
    dialect: hash
    set: {escalation: {counts: any-failure, hint: 2, example: 4, soft_reject: 6, file_soft_reject: null}}
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - read: {}
      - read: {}
        path: g.txt
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 2}}"}]}
        accept: []
        repeat: 3
        escalation: [none, hint, hint]
      - call: {path: g.txt, edits: [{op: replace, pos: "{{anchor 2}}"}]}
        path: g.txt
        accept: []
        escalation: [none]
      - edit: [{replace: 6, lines: ["x1"]}]
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 2}}"}]}
        accept: []
        repeat: 2
        escalation: [none, hint]
