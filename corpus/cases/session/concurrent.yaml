# Calls in flight, and two clients in one folder. Calls in flight replace one line by one, so their order cannot matter.
# A race does not show each time, so there are many calls and several rounds.
version: 1
cases:
  - id: concurrent/one-file
    class: concurrent
    about: Eight edits of one file are in flight at once, three times over.
    build: [{text: "line {n} of the list\n", times: 300}]
    steps:
      - read: {}
      - {edit: [{replace: 290, lines: [birch 290]}]}
      - {edit: [{replace: 10, lines: [birch 10]}], together: true}
      - {edit: [{replace: 200, lines: [birch 200]}], together: true}
      - {edit: [{replace: 60, lines: [birch 60]}], together: true}
      - {edit: [{replace: 150, lines: [birch 150]}], together: true}
      - {edit: [{replace: 100, lines: [birch 100]}], together: true}
      - {edit: [{replace: 250, lines: [birch 250]}], together: true}
      - {edit: [{replace: 30, lines: [birch 30]}], together: true}
      - read: {}
      - {edit: [{replace: 290, lines: [larch 290]}]}
      - {edit: [{replace: 10, lines: [larch 10]}], together: true}
      - {edit: [{replace: 200, lines: [larch 200]}], together: true}
      - {edit: [{replace: 60, lines: [larch 60]}], together: true}
      - {edit: [{replace: 150, lines: [larch 150]}], together: true}
      - {edit: [{replace: 100, lines: [larch 100]}], together: true}
      - {edit: [{replace: 250, lines: [larch 250]}], together: true}
      - {edit: [{replace: 30, lines: [larch 30]}], together: true}
      - read: {}
      - {edit: [{replace: 290, lines: [alder 290]}]}
      - {edit: [{replace: 10, lines: [alder 10]}], together: true}
      - {edit: [{replace: 200, lines: [alder 200]}], together: true}
      - {edit: [{replace: 60, lines: [alder 60]}], together: true}
      - {edit: [{replace: 150, lines: [alder 150]}], together: true}
      - {edit: [{replace: 100, lines: [alder 100]}], together: true}
      - {edit: [{replace: 250, lines: [alder 250]}], together: true}
      - {edit: [{replace: 30, lines: [alder 30]}], together: true}

  - id: concurrent/one-file-two-names
    class: concurrent
    about: Six edits of one file are in flight at once, and every other one names a symbolic link to it.
    build: [{text: "line {n} of the list\n", times: 300}]
    symlinks: {link.txt: f.txt}
    steps:
      - read: {}
      - {read: {}, path: link.txt}
      - {edit: [{replace: 290, lines: [birch 290]}]}
      - {edit: [{replace: 10, lines: [birch 10]}], path: link.txt, together: true}
      - {edit: [{replace: 200, lines: [birch 200]}], together: true}
      - {edit: [{replace: 60, lines: [birch 60]}], path: link.txt, together: true}
      - {edit: [{replace: 150, lines: [birch 150]}], together: true}
      - {edit: [{replace: 100, lines: [birch 100]}], path: link.txt, together: true}

  - id: concurrent/three-files
    class: concurrent
    about: Edits of three files, two of them with one base name, are in flight at once.
    file: &trees "oak\nash\nelm\nyew\nfir\nbox\n"
    files: {g.txt: "bay\nfig\n", sub/f.txt: "ivy\nrue\n"}
    steps:
      - read: {}
      - {read: {}, path: g.txt}
      - {read: {}, path: sub/f.txt}
      - edit: [{replace: 2, lines: [birch]}]
      - {edit: [{replace: 2, lines: [larch]}], path: g.txt, together: true}
      - {edit: [{replace: 2, lines: [alder]}], path: sub/f.txt, together: true}

  - id: concurrent/two-files-interleaved
    class: concurrent
    about: Edits of two files alternate, and all are in flight at once, three times over.
    file: *trees
    files: {g.txt: *trees}
    steps:
      - read: {}
      - {read: {}, path: g.txt}
      - {edit: [{replace: 1, lines: [birch 1]}]}
      - {edit: [{replace: 1, lines: [birch 1]}], path: g.txt, together: true}
      - {edit: [{replace: 2, lines: [birch 2]}], together: true}
      - {edit: [{replace: 2, lines: [birch 2]}], path: g.txt, together: true}
      - {edit: [{replace: 3, lines: [birch 3]}], together: true}
      - {edit: [{replace: 3, lines: [birch 3]}], path: g.txt, together: true}
      - {edit: [{replace: 4, lines: [birch 4]}], together: true}
      - {edit: [{replace: 4, lines: [birch 4]}], path: g.txt, together: true}
      - {edit: [{replace: 5, lines: [birch 5]}], together: true}
      - {edit: [{replace: 5, lines: [birch 5]}], path: g.txt, together: true}
      - {edit: [{replace: 6, lines: [birch 6]}], together: true}
      - {edit: [{replace: 6, lines: [birch 6]}], path: g.txt, together: true}
      - read: {}
      - {read: {}, path: g.txt}
      - {edit: [{replace: 1, lines: [larch 1]}]}
      - {edit: [{replace: 1, lines: [larch 1]}], path: g.txt, together: true}
      - {edit: [{replace: 2, lines: [larch 2]}], together: true}
      - {edit: [{replace: 2, lines: [larch 2]}], path: g.txt, together: true}
      - {edit: [{replace: 3, lines: [larch 3]}], together: true}
      - {edit: [{replace: 3, lines: [larch 3]}], path: g.txt, together: true}
      - {edit: [{replace: 4, lines: [larch 4]}], together: true}
      - {edit: [{replace: 4, lines: [larch 4]}], path: g.txt, together: true}
      - {edit: [{replace: 5, lines: [larch 5]}], together: true}
      - {edit: [{replace: 5, lines: [larch 5]}], path: g.txt, together: true}
      - {edit: [{replace: 6, lines: [larch 6]}], together: true}
      - {edit: [{replace: 6, lines: [larch 6]}], path: g.txt, together: true}
      - read: {}
      - {read: {}, path: g.txt}
      - {edit: [{replace: 1, lines: [alder 1]}]}
      - {edit: [{replace: 1, lines: [alder 1]}], path: g.txt, together: true}
      - {edit: [{replace: 2, lines: [alder 2]}], together: true}
      - {edit: [{replace: 2, lines: [alder 2]}], path: g.txt, together: true}
      - {edit: [{replace: 3, lines: [alder 3]}], together: true}
      - {edit: [{replace: 3, lines: [alder 3]}], path: g.txt, together: true}
      - {edit: [{replace: 4, lines: [alder 4]}], together: true}
      - {edit: [{replace: 4, lines: [alder 4]}], path: g.txt, together: true}
      - {edit: [{replace: 5, lines: [alder 5]}], together: true}
      - {edit: [{replace: 5, lines: [alder 5]}], path: g.txt, together: true}
      - {edit: [{replace: 6, lines: [alder 6]}], together: true}
      - {edit: [{replace: 6, lines: [alder 6]}], path: g.txt, together: true}

  - id: concurrent/clients-take-turns
    class: concurrent
    about: Two clients each read and then edit, in turn.
    file: *trees
    steps:
      - edit: [{after: 1, lines: [birch]}]
      - {read: {}, client: second}
      - {edit: [{replace: 4, lines: [larch]}], client: second}
      - read: {}
      - edit: [{replace: 6, lines: [alder]}]

  - id: concurrent/other-client-only-reads
    class: concurrent
    about: Another client reads a page and another file, which must not disturb the first one's anchors.
    file: *trees
    files: {g.txt: "bay\nfig\n"}
    steps:
      - read: {}
      - {read: {from: 5, to: 6}, client: second}
      - {read: {}, path: g.txt, client: second}
      - edit: [{replace: 2, lines: [birch]}]

  - id: concurrent/other-client-inserts-above
    class: concurrent
    about: Another client inserts above the target.
    file: *trees
    steps:
      - read: {}
      - {read: {}, client: second}
      - {edit: [{after: 1, lines: [theirs]}], client: second}
      - edit: [{replace: 4, lines: [birch]}]

  - id: concurrent/other-client-edits-target
    class: concurrent
    about: Another client changes the target, and reads the result.
    file: *trees
    steps:
      - read: {}
      - {read: {}, client: second}
      - {edit: [{replace: 3, lines: [theirs]}], client: second}
      - {read: {}, client: second}
      - edit: [{replace: 3, lines: [birch]}]

  - id: concurrent/other-client-edits-inside
    class: concurrent
    about: Another client changes the inside of a range, and reads the result.
    file: *trees
    steps:
      - read: {}
      - {read: {}, client: second}
      - {edit: [{replace: 3, lines: [theirs]}], client: second}
      - {read: {}, client: second}
      - edit: [{replace: 1, to: 5, lines: [birch]}]

  - id: concurrent/write-over-other-client
    class: concurrent
    about: A whole-file write would drop another client's line.
    file: *trees
    steps:
      - read: {}
      - {read: {}, client: second}
      - {edit: [{after: 6, lines: [theirs]}], client: second}
      - write: "oak\nbirch\nelm\nyew\nfir\nbox\n"

  - id: concurrent/undo-is-ones-own
    class: concurrent
    about: An undo must take back the client's own edit, and not a later one by another client in another file.
    file: *trees
    files: {g.txt: "bay\nfig\n"}
    steps:
      - edit: [{replace: 2, lines: [birch]}]
      - {read: {}, path: g.txt, client: second}
      - {edit: [{replace: 1, lines: [theirs]}], path: g.txt, client: second}
      - undo: true
