# What a tool remembers across pages, files, changes of size and restarts.
version: 1
cases:
  - id: state/page-makes-old-anchor-ambiguous
    class: session-state
    about: After an insert, a page shows a twin with the old anchor of the target, so the call has two meanings.
    file: "def a():\n    return None\n\ndef b():\n    return None\n"
    steps:
      - {read: {}, label: first}
      - edit: [{before: 1, lines: [import io, import os, import re]}]
      - read: {from: 1, to: 5}
      - {edit: [{replace: 5, lines: ["    return 1"]}], from: first}

  - id: state/old-range-starts-on-new-page
    class: session-state
    about: An insert puts a twin block under an old range. A page shows its start, and only the first read its end.
    file: &blocks |
      [north]
      crop = kale
      rows = 4
      soil = loam
      sown = april
      shade = none
      feed = weekly
      water = daily
      net = yes
      [south]
      crop = leek
      rows = 4
      soil = loam
      sown = april
      shade = none
      feed = weekly
      water = daily
      net = yes
    steps:
      - {read: {}, label: first}
      - edit:
          - before: 1
            lines: ["[east]", crop = bean, rows = 4, soil = loam, sown = april, shade = none, feed = weekly, water = daily, net = yes]
      - read: {from: 1, to: 16}
      - {edit: [{replace: 16, to: 17, lines: [feed = never]}], from: first}

  - id: state/edit-look-go-on
    class: session-state
    about: Each edit is followed by a look around it, and the next goes on from the full read.
    build: [{text: "line {n}\n", times: 60}]
    steps:
      - {read: {}, label: first}
      - edit: [{replace: 5, lines: [birch, larch]}]
      - read: {from: 1, to: 12}
      - {edit: [{delete: 30, to: 32}], from: first}
      - read: {from: 25, to: 36}
      - {edit: [{replace: 50, lines: [alder]}], from: first}

  - id: state/older-read-after-newer
    class: session-state
    about: The file is read again after a shift, and the older anchors are used.
    file: &trees "oak\nash\nelm\nyew\nfir\nbox\n"
    steps:
      - {read: {}, label: first}
      - drift: [{after: 0, lines: [title]}]
      - read: {}
      - {edit: [{replace: 4, lines: [birch]}], from: first}

  - id: state/only-ends-seen-again
    class: session-state
    about: The inside of a range changes, and only its two ends are read again.
    file: *trees
    steps:
      - drift: [{reword: 3, lines: [theirs]}]
      - read: {from: 1, to: 1}
      - read: {from: 5, to: 5}
      - edit: [{replace: 1, to: 5, lines: [birch]}]

  - id: state/only-ends-ever-seen
    class: session-state
    about: Only the ends of a range were ever shown, and somebody then changes its inside.
    file: *trees
    steps:
      - read: {from: 1, to: 1}
      - drift: [{reword: 3, lines: [theirs]}]
      - read: {from: 1, to: 1}
      - read: {from: 5, to: 5}
      - edit: [{replace: 1, to: 5, lines: [birch]}]

  - id: state/other-page-after-change
    class: session-state
    about: The target changes, another page is read, and the first read's anchor is used.
    file: *trees
    steps:
      - {read: {}, label: first}
      - drift: [{reword: 2, lines: [elk]}]
      - read: {from: 5, to: 6}
      - {edit: [{replace: 2, lines: [birch]}], from: first}

  - id: state/pages-out-of-order
    class: session-state
    about: Three overlapping pages are read from the bottom up, and a range spans them.
    build: [{text: "line {n}\n", times: 30}]
    steps:
      - read: {from: 18, to: 26}
      - read: {from: 11, to: 19}
      - read: {from: 4, to: 12}
      - edit: [{replace: 6, to: 24, lines: [birch]}]

  - id: state/page-after-shrinkage
    class: session-state
    about: The file shrinks, and a page that reaches past its new end is read and edited.
    build: [{text: "line {n}\n", times: 30}]
    steps:
      - drift: [{delete: 3, to: 14}]
      - read: {from: 15, to: 30}
      - edit: [{replace: 18, lines: [birch]}]

  - id: state/page-after-growth
    class: session-state
    about: The file grows, and a page beyond its old end is read and edited.
    file: *trees
    steps:
      - drift: [{after: 6, lines: [bay, fig, ivy]}]
      - read: {from: 7, to: 9}
      - edit: [{replace: 9, lines: [birch]}]

  - id: state/read-after-same-size-change
    class: session-state
    about: A change keeps the size. A second read must show it, and an edit must keep it.
    file: *trees
    steps:
      - drift: [{reword: 2, lines: [elk]}, {reword: 5, lines: [fig]}]
      - read: {}
      - edit: [{replace: 2, lines: [birch]}]

  - id: state/read-after-each-own-edit
    class: session-state
    about: The file keeps its size, grows and shrinks by the tool's own edits, with a read after each.
    file: *trees
    steps:
      - edit: [{replace: 2, lines: [elk]}]
      - read: {}
      - edit: [{after: 6, lines: [bay, fig]}]
      - read: {}
      - edit: [{delete: 1, to: 5}]
      - read: {}
      - edit: [{replace: 3, lines: [birch]}]

  - id: state/append-between-own-edits
    class: session-state
    about: Somebody appends between two edits, and the second must keep that line.
    file: *trees
    steps:
      - edit: [{replace: 2, lines: [elk]}]
      - drift: [{after: 6, lines: [theirs]}]
      - edit: [{replace: 4, lines: [birch]}]

  - id: state/lone-cr-in-own-edit
    class: session-state
    about: A payload holds a lone CR, which may count as a line break, and a later line is edited by its first anchor.
    file: "a\nb\nc\nd\n"
    steps:
      - edit: [{replace: 1, lines: ["x\ry"]}]
        accept: ["x\ry\nb\nc\nd\n", "x\ny\nb\nc\nd\n"]
      - edit: [{replace: 3, lines: [birch]}]

  - id: state/same-name-in-two-folders
    class: session-state
    about: Two files with one base name are read, and then each is edited.
    files: {north/list.txt: *trees, south/list.txt: "bay\nash\nfig\n"}
    steps:
      - {read: {}, path: north/list.txt}
      - {read: {}, path: south/list.txt}
      - {edit: [{replace: 3, lines: [birch]}], path: north/list.txt}
      - {edit: [{replace: 3, lines: [larch]}], path: south/list.txt}

  - id: state/siblings-saved-differently
    class: session-state
    about: Two files of one folder differ in their endings and their final newline. They are edited by turns.
    file: *trees
    files: {other.txt: "bay\r\nash\r\nfig"}
    steps:
      - read: {}
      - {read: {}, path: other.txt}
      - edit: [{after: 1, lines: [birch]}]
      - {edit: [{after: 1, lines: [larch]}], path: other.txt}
      - read: {}
      - edit: [{after: 1, lines: [alder]}]

  - id: state/same-text-in-two-files
    class: session-state
    about: Two files have one text. An insert in the first must not move the anchors of the second.
    file: *trees
    files: {copy.txt: *trees}
    steps:
      - read: {}
      - {read: {}, path: copy.txt}
      - edit: [{after: 1, lines: [birch, larch]}]
      - {edit: [{replace: 4, lines: [alder]}], path: copy.txt}

  - id: state/read-of-namesake-vouches-for-nothing
    class: session-state
    about: A range changes inside, and a file of the same base name that has the new text is read.
    files: {north/list.txt: *trees, south/list.txt: "oak\nash\nelk\nyew\nfir\nbox\n"}
    steps:
      - {read: {}, path: north/list.txt}
      - {drift: [{reword: 3, lines: [elk]}], path: north/list.txt}
      - {read: {}, path: south/list.txt}
      - {edit: [{replace: 1, to: 5, lines: [birch]}], path: north/list.txt}

  - id: state/names-differ-in-case
    class: session-state
    about: Two files whose names differ only in case are read, and then each is edited.
    files: {List.txt: *trees, list.txt: "bay\nash\nfig\n"}
    steps:
      - {read: {}, path: List.txt}
      - {read: {}, path: list.txt}
      - {edit: [{replace: 3, lines: [birch]}], path: List.txt}
      - {edit: [{replace: 3, lines: [larch]}], path: list.txt}

  - id: state/names-differ-in-normal-form
    class: session-state
    about: The same, for a composed and a decomposed accent.
    files: {"caf\u00e9.txt": *trees, "cafe\u0301.txt": "bay\nash\nfig\n"}
    steps:
      - {read: {}, path: "caf\u00e9.txt"}
      - {read: {}, path: "cafe\u0301.txt"}
      - {edit: [{replace: 3, lines: [birch]}], path: "caf\u00e9.txt"}
      - {edit: [{replace: 3, lines: [larch]}], path: "cafe\u0301.txt"}

  - id: state/restart
    class: session-state
    about: The program restarts between a read and its edit, and again before a fresh read.
    file: *trees
    steps:
      - restart: true
      - edit: [{replace: 2, lines: [birch]}]
      - read: {}
      - edit: [{replace: 4, lines: [larch]}]

  - id: state/restart-inside-changed
    class: session-state
    about: The inside of a range changes, and the program restarts.
    file: *trees
    steps:
      - drift: [{reword: 3, lines: [theirs]}]
      - restart: true
      - edit: [{replace: 1, to: 5, lines: [birch]}]

  - id: state/restart-target-changed
    class: session-state
    about: The target changes, and the program restarts.
    file: *trees
    steps:
      - drift: [{reword: 3, lines: [theirs]}]
      - restart: true
      - edit: [{replace: 3, lines: [birch]}]

  - id: state/restart-after-own-insert
    class: session-state
    about: The program restarts after an insert, and the first read's anchors are used.
    file: *trees
    steps:
      - edit: [{after: 1, lines: [birch, larch]}]
      - restart: true
      - edit: [{replace: 5, lines: [alder]}]

  - id: state/renamed
    class: session-state
    about: The file is renamed, and edited under its new name by the old anchors.
    file: *trees
    steps:
      - rename: moved.txt
      - {edit: [{replace: 2, lines: [birch]}], path: moved.txt}

  - id: state/renamed-inside-changed
    class: session-state
    about: The inside of a range changes, and the file is renamed.
    file: *trees
    steps:
      - drift: [{reword: 3, lines: [theirs]}]
      - rename: moved.txt
      - {edit: [{replace: 1, to: 5, lines: [birch]}], path: moved.txt}

  - id: state/renamed-away
    class: session-state
    about: The file is renamed, and an insert is sent to its old name.
    file: *trees
    steps:
      - rename: moved.txt
      - edit: [{after: 6, lines: [birch]}]

  - id: state/append-to-renamed-away
    class: session-state
    about: An append with no anchor is sent to the old name of a file that was read and then renamed.
    dialect: hash
    file: *trees
    steps:
      - rename: moved.txt
      - call: {path: f.txt, edits: [{op: append, lines: [birch]}]}
        accept: []

  - id: state/anchors-sent-to-changed-copy
    class: session-state
    about: The anchors of one file are sent to its copy, in which the inside of the range has changed.
    file: *trees
    steps:
      - duplicate: copy.txt
      - {drift: [{reword: 3, lines: [theirs]}], path: copy.txt}
      - {edit: [{replace: 1, to: 5, lines: [birch]}], path: copy.txt}

  - id: state/made-again
    class: session-state
    about: The file is deleted, and another of the same size takes its name.
    file: *trees
    steps:
      - drift: [{remove: true}]
      - drift: [{rewrite: "bay\nfig\nivy\nrue\nkea\nelk\n"}]
      - edit: [{replace: 2, lines: [birch]}]

  - id: state/made-again-and-read
    class: session-state
    about: The file is edited, deleted, found missing, made again, read and edited.
    file: *trees
    steps:
      - edit: [{after: 1, lines: [birch, larch]}]
      - drift: [{remove: true}]
      - read: {}
      - drift: [{rewrite: "bay\nfig\nivy\n"}]
      - read: {}
      - edit: [{replace: 3, lines: [alder]}]
