# Several calls, paged reads and undo.
version: 1
cases:
  - id: chain/bottom-up
    class: chain
    about: Two calls from one read, the lower first.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 6, lines: ["x1", "x2"]}]
      - edit: [{replace: 2, lines: ["x3"]}]

  - id: chain/top-down-same-length
    class: chain
    about: The first call moves no line.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 2, lines: ["x1"]}]
      - edit: [{replace: 5, lines: ["x2"]}]

  - id: chain/top-down-grows
    class: chain
    about: The first call moves the second target down.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{after: 1, lines: ["x1", "x2"]}]
      - edit: [{replace: 5, lines: ["x3"]}]

  - id: chain/top-down-shrinks
    class: chain
    about: The first call moves the second target up.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{delete: 1, to: 2}]
      - edit: [{replace: 5, lines: ["x1"]}]

  - id: chain/next-line
    class: chain
    about: The second target adjoins the first.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 3, lines: ["x1"]}]
      - edit: [{replace: 4, lines: ["x2"]}]

  - id: chain/renumbered
    class: chain
    about: The model counts the shift itself, and keeps the old hash.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{after: 1, lines: ["x1", "x2"]}]
      - edit: [{replace: 7, lines: ["x3"]}]
        anchors: renumbered

  - id: chain/anchors-from-reply
    class: chain
    about: The second call edits a line that the first one wrote.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 3, lines: ["x1", "x2"]}]
      - edit: [{replace: 4, lines: ["x3"]}]
        anchors: reply

  - id: chain/replaced-line-again
    class: chain
    about: The second call uses the anchor of a line that is gone.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 2, to: 4, lines: ["x1"]}]
      - edit: [{replace: 3, lines: ["x2"]}]

  - id: chain/overlapping-calls
    class: chain
    about: Lines 2-4 and then 3-5 are replaced, from one read.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 2, to: 4, lines: ["x1"]}]
      - edit: [{replace: 3, to: 5, lines: ["x2"]}]

  - id: chain/range-over-own-edit
    class: chain
    about: The second range holds the line that the first call changed.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 3, lines: ["x1"]}]
      - edit: [{replace: 2, to: 4, lines: ["x2"]}]

  - id: chain/twin-slides-in
    class: chain
    about: The first call gives the number of the target to its twin.
    file: "a {\n}\nb {\n}\nc {\n}\n"
    steps:
      - edit: [{before: 1, lines: ["z {", "}"]}]
      - edit: [{replace: 4, lines: ["}; // b"]}]

  - id: chain/five-calls
    class: chain
    about: Five calls from one read, from the top down.
    fixture: settings-ini
    steps:
      - edit: [{replace: 10, lines: ["a10 = 0", "b10 = 0"]}]
      - edit: [{replace: 50, lines: ["a50 = 0", "b50 = 0"]}]
      - edit: [{replace: 90, lines: ["a90 = 0", "b90 = 0"]}]
      - edit: [{replace: 130, lines: ["a130 = 0", "b130 = 0"]}]
      - edit: [{replace: 170, lines: ["a170 = 0", "b170 = 0"]}]

  - id: chain/drift-between-calls
    class: chain
    about: Somebody adds a line between two calls.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 2, lines: ["x1"]}]
      - drift: [{after: 0, lines: ["title"]}]
      - edit: [{replace: 6, lines: ["x2"]}]

  - id: chain/read-between-calls
    class: chain
    about: Each call follows a read of its own.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{after: 1, lines: ["x1"]}]
      - read: {}
      - edit: [{replace: 3, lines: ["x2"]}]
      - read: {}
      - edit: [{delete: 2}]

  - id: chain/page
    class: paged-read
    about: The target is on the one page that was read.
    fixture: settings-ini
    steps:
      - read: {from: 91, to: 110}
      - edit: [{replace: 100, to: 101, lines: ["changed = 0"]}]

  - id: chain/page-edges
    class: paged-read
    about: The range is the whole page.
    fixture: settings-ini
    steps:
      - read: {from: 95, to: 105}
      - edit: [{replace: 95, to: 105, lines: ["changed = 0"]}]

  - id: chain/page-past-end
    class: paged-read
    about: The page runs past the end of the file.
    fixture: settings-ini
    steps:
      - read: {from: 195, to: 230}
      - edit: [{after: 200, lines: ["last = 0"]}]

  - id: chain/later-page
    class: paged-read
    about: Two pages are read, and the target is on the second.
    fixture: settings-ini
    steps:
      - read: {from: 1, to: 20}
      - read: {from: 101, to: 120}
      - edit: [{replace: 110, lines: ["changed = 0"]}]

  - id: chain/earlier-page
    class: paged-read
    about: Two pages are read, and the target is on the first.
    fixture: settings-ini
    steps:
      - read: {from: 1, to: 20}
      - read: {from: 101, to: 120}
      - edit: [{replace: 10, lines: ["changed = 0"]}]

  - id: chain/range-across-pages
    class: paged-read
    about: The range starts on one page and ends on the next.
    fixture: settings-ini
    steps:
      - read: {from: 1, to: 20}
      - read: {from: 21, to: 40}
      - edit: [{replace: 19, to: 22, lines: ["changed = 0"]}]

  - id: chain/drift-off-the-page
    class: paged-read
    about: Lines appear far above the page.
    fixture: settings-ini
    steps:
      - read: {from: 101, to: 120}
      - drift: [{after: 3, lines: ["n1 = 1", "n2 = 2"]}]
      - edit: [{replace: 110, lines: ["changed = 0"]}]

  - id: chain/undo
    class: undo
    about: An edit is taken back.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 2, to: 4, lines: ["x1"]}]
      - undo: true

  - id: chain/undo-batch
    class: undo
    about: A whole batch is taken back.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{delete: 1}, {replace: 5, lines: ["x1"]}]
      - undo: true

  - id: chain/undo-last-of-two
    class: undo
    about: Only the later of two edits is taken back.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 6, lines: ["x1"]}]
      - edit: [{replace: 2, lines: ["x2"]}]
      - undo: true

  - id: chain/undo-twice
    class: undo
    about: A second undo has nothing to take back.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 2, lines: ["x1"]}]
      - undo: true
      - undo: true

  - id: chain/undo-nothing
    class: undo
    about: There has been no edit.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - undo: true

  - id: chain/undo-three-turns-later
    class: undo
    about: The last turn at which undo is promised.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 2, lines: ["x1"]}]
      - turns: 3
      - undo: true

  - id: chain/undo-four-turns-later
    class: undo
    about: One turn later than that.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 2, lines: ["x1"]}]
      - turns: 4
      - undo: true
        sound: false

  - id: chain/undo-after-drift
    class: undo
    about: Somebody has added a line since the edit.
    file: "a\nb\n"
    steps:
      - edit: [{replace: 1, lines: ["x1"]}]
      - drift: [{after: 2, lines: ["theirs"]}]
      - undo: true
        accept: ["a\nb\ntheirs\n"]

  - id: chain/undo-after-same-size-change
    class: undo
    about: Somebody has changed a line since the edit, and the file has kept its size.
    file: "a\nb\n"
    steps:
      - edit: [{replace: 1, lines: ["x1"]}]
      - drift: [{reword: 2, lines: ["c"]}]
      - undo: true
        accept: ["a\nc\n"]

  - id: chain/undo-emptied-crlf
    class: undo
    about: A CRLF file is emptied, and that is taken back.
    file: "a\r\nb\r\n"
    steps:
      - edit: [{delete: 1, to: 2}]
      - undo: true

  - id: chain/edit-after-undo
    class: undo
    about: The anchors of the first read are good again after undo.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 2, lines: ["x1", "x2"]}]
      - undo: true
      - edit: [{replace: 2, lines: ["x3"]}]
