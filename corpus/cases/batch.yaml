# Several edits in one call.
version: 1
cases:
  - id: batch/top-down
    class: batch
    about: Three edits that change the length, listed from the top.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 1, lines: ["x1", "x2"]}, {delete: 3, to: 4}, {replace: 6, lines: ["x3"]}]

  - id: batch/bottom-up
    class: batch
    about: The same, listed from the bottom.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 6, lines: ["x3"]}, {delete: 3, to: 4}, {replace: 1, lines: ["x1", "x2"]}]

  - id: batch/shuffled
    class: batch
    about: Inserts and a replacement in no order.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{after: 4, lines: ["x1"]}, {before: 1, lines: ["x2"]}, {replace: 7, lines: ["x3"]}]

  - id: batch/adjacent-ranges
    class: batch
    about: Two ranges touch.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 2, to: 3, lines: ["x1"]}, {replace: 4, to: 5, lines: ["x2", "x3", "x4"]}]

  - id: batch/adjacent-deletions
    class: batch
    about: Two deletions touch.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{delete: 2}, {delete: 3}]

  - id: batch/six-edits
    class: batch
    about: More edits than the smallest limit.
    fixture: settings-ini
    steps:
      - edit: [{replace: 5, lines: ["changed.5 = 0"]}, {replace: 150, lines: ["changed.150 = 0"]}, {replace: 40, lines: ["changed.40 = 0"]}, {replace: 199, lines: ["changed.199 = 0"]}, {replace: 77, lines: ["changed.77 = 0"]}, {replace: 100, lines: ["changed.100 = 0"]}]

  - id: batch/insert-above-range
    class: batch
    about: An insert fills the gap just above a range.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 3, to: 4, lines: ["x1"]}, {after: 2, lines: ["x2"]}]

  - id: batch/insert-at-range-end
    class: batch
    about: An insert follows the last line of a range that shrinks.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 1, to: 3, lines: ["x1"]}, {after: 3, lines: ["x2"]}]

  - id: batch/insert-after-grown-line
    class: batch
    about: An insert follows a line that becomes two.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 1, lines: ["x1", "x2"]}, {after: 1, lines: ["x3"]}]

  - id: batch/insert-before-replaced-line
    class: batch
    about: An insert precedes a line that is replaced.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{before: 4, lines: ["x1"]}, {replace: 4, lines: ["x2"]}]

  - id: batch/two-inserts-one-anchor
    class: batch
    about: Two inserts below one line keep their order.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{after: 1, lines: ["x1"]}, {after: 1, lines: ["x2"]}]

  - id: batch/inserts-from-both-sides
    class: batch
    about: One gap is filled from above and from below.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{after: 2, lines: ["x1"]}, {before: 3, lines: ["x2"]}]

  - id: batch/insert-after-deleted-last
    class: batch
    about: An insert follows the last line, which is deleted.
    file: "mon\ntue"
    steps:
      - edit: [{delete: 2}, {after: 2, lines: ["x1"]}]

  - id: batch/delete-last-two-unterminated
    class: batch
    about: The last two lines go as two edits, with no final newline.
    file: "mon\ntue\nwed"
    steps:
      - edit: [{delete: 2}, {delete: 3}]

  - id: batch/delete-then-fill-blank
    class: batch
    about: A line goes, and the blank below it gets text.
    file: "a\n\nbcd\n"
    steps:
      - edit: [{delete: 1}, {replace: 2, lines: ["x1"]}]

  - id: batch/swap-lines
    class: batch
    about: Two lines swap their texts.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 2, lines: ["sat"]}, {replace: 6, lines: ["tue"]}]

  - id: batch/identical-replacements
    class: batch
    about: The same replacement is sent twice.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 2, lines: ["x1", "x2"]}, {replace: 2, lines: ["x1", "x2"]}]

  - id: batch/identical-deletions
    class: batch
    about: The same deletion is sent twice.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{delete: 2}, {delete: 2}]

  - id: batch/one-stale-edit
    class: batch
    about: One edit of two has lost its target, so neither may land.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - drift: [{reword: 5, lines: ["friday"]}]
      - edit: [{replace: 1, lines: ["x1"]}, {replace: 5, lines: ["x2"]}]

  - id: batch/overlap
    class: batch-conflict
    about: Lines 2-4 and 3-5 are both replaced.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 2, to: 4, lines: ["x1"]}, {replace: 3, to: 5, lines: ["x2"]}]

  - id: batch/overlap-by-one
    class: batch-conflict
    about: Two ranges share one line.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 1, to: 3, lines: ["x1"]}, {replace: 3, to: 5, lines: ["x2"]}]

  - id: batch/nested-ranges
    class: batch-conflict
    about: One range lies inside another.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 1, to: 6, lines: ["x1"]}, {replace: 3, to: 4, lines: ["x2"]}]

  - id: batch/same-range
    class: batch-conflict
    about: One range gets two different texts.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 2, to: 3, lines: ["x1"]}, {replace: 2, to: 3, lines: ["x2"]}]

  - id: batch/same-line
    class: batch-conflict
    about: One line gets two different texts.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 2, lines: ["x1"]}, {replace: 2, lines: ["x2"]}]

  - id: batch/single-inside-range
    class: batch-conflict
    about: A line inside a range is also replaced alone.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 2, to: 4, lines: ["x1"]}, {replace: 3, lines: ["x2"]}]

  - id: batch/insert-inside-range
    class: batch-conflict
    about: An insert lies strictly inside a range. Writing both payloads there loses nothing.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 1, to: 3, lines: ["x1"]}, {after: 2, lines: ["x2"]}]
        as_sent: ["x1\nx2\nthu\nfri\nsat\nsun\n"]

  - id: batch/insert-inside-deletion
    class: batch-conflict
    about: An insert lies strictly inside a deletion.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{delete: 2, to: 5}, {before: 4, lines: ["x1"]}]
        as_sent: ["mon\nx1\nsat\nsun\n"]

  - id: batch/delete-and-replace
    class: batch-conflict
    about: One line is deleted and replaced.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{delete: 2}, {replace: 2, lines: ["x1"]}]

  - id: batch/overlap-apart-in-call
    class: batch-conflict
    about: The first and third edits overlap.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 1, to: 2, lines: ["x1"]}, {replace: 7, lines: ["x2"]}, {replace: 2, to: 3, lines: ["x3"]}]
