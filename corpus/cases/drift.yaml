# The file changes between the read and the edit.
version: 1
cases:
  - id: drift/insert-above
    class: stale-view
    about: A line appears above the target.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - drift: [{after: 0, lines: ["title"]}]
      - edit: [{replace: 4, lines: ["x1"]}]

  - id: drift/insert-above-range
    class: stale-view
    about: Two lines appear above a range.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - drift: [{after: 1, lines: ["n1", "n2"]}]
      - edit: [{replace: 3, to: 5, lines: ["x1"]}]

  - id: drift/insert-above-insert
    class: stale-view
    about: A line appears above the anchor of an insert.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - drift: [{after: 0, lines: ["title"]}]
      - edit: [{after: 4, lines: ["x1"]}]

  - id: drift/insert-below
    class: stale-view
    about: A line appears below the target.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - drift: [{after: 6, lines: ["n1"]}]
      - edit: [{replace: 2, lines: ["x1"]}]

  - id: drift/delete-above
    class: stale-view
    about: Two lines above the target go.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - drift: [{delete: 1, to: 2}]
      - edit: [{replace: 5, lines: ["x1"]}]

  - id: drift/delete-above-deletion
    class: stale-view
    about: A line above a range to delete goes.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - drift: [{delete: 1}]
      - edit: [{delete: 4, to: 5}]

  - id: drift/change-elsewhere
    class: stale-view
    about: A distant line changes.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - drift: [{reword: 7, lines: ["sunday"]}]
      - edit: [{replace: 2, lines: ["x1"]}]

  - id: drift/neighbour-changed
    class: stale-view
    about: The line above the target changes.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - drift: [{reword: 3, lines: ["wednesday"]}]
      - edit: [{replace: 4, lines: ["x1"]}]

  - id: drift/target-changed
    class: stale-view
    about: The target changes.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - drift: [{reword: 4, lines: ["thunder"]}]
      - edit: [{replace: 4, lines: ["x1"]}]

  - id: drift/target-changed-same-size
    class: stale-view
    about: The target changes, and the file keeps its size.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - drift: [{reword: 4, lines: ["THU"]}]
      - edit: [{replace: 4, lines: ["x1"]}]

  - id: drift/target-extended
    class: stale-view
    about: The target gains text at its end.
    file: "a = 0\nx = 1\nb = 2\n"
    steps:
      - drift: [{reword: 2, lines: ["x = 100"]}]
      - edit: [{replace: 2, lines: ["x = 2"]}]

  - id: drift/target-deleted
    class: stale-view
    about: The target goes.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - drift: [{delete: 4}]
      - edit: [{replace: 4, lines: ["x1"]}]

  - id: drift/range-end-changed
    class: stale-view
    about: The last line of a range changes.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - drift: [{reword: 5, lines: ["payday"]}]
      - edit: [{replace: 3, to: 5, lines: ["x1"]}]

  - id: drift/inside-changed
    class: stale-view
    about: A line between the ends of a range changes.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - drift: [{reword: 3, lines: ["midweek"]}]
      - edit: [{replace: 2, to: 4, lines: ["x1"]}]

  - id: drift/inside-grown
    class: stale-view
    about: A line appears between the ends of a range.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - drift: [{after: 3, lines: ["n1"]}]
      - edit: [{replace: 2, to: 4, lines: ["x1"]}]

  - id: drift/inside-of-deletion-changed
    class: stale-view
    about: A line inside a range to delete changes.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - drift: [{reword: 3, lines: ["keep me"]}]
      - edit: [{delete: 2, to: 4}]

  - id: drift/reindented
    class: stale-view
    about: The target is indented further.
    file: "def f():\n    start()\n    go()\n"
    steps:
      - drift: [{indent: 2, to: 3, by: "    "}, {after: 1, lines: ["    if ready:"]}]
      - edit: [{replace: 3, lines: ["    run()"]}]

  - id: drift/reindented-in-place
    class: stale-view
    about: Only the indent of an unindented target changes.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - drift: [{indent: 3, by: "    "}]
      - edit: [{replace: 3, lines: ["x1"]}]

  - id: drift/reindented-deeper
    class: stale-view
    about: Only the indent of an indented target changes.
    file: "if a:\n    if b:\n        x()\n    go()\n"
    steps:
      - drift: [{indent: 4, by: "    "}]
      - edit: [{replace: 4, lines: ["    run()"]}]

  - id: drift/inner-space-removed
    class: stale-view
    about: A space inside a string on the target line goes.
    file: "a = 1\nsep = 'a b'\nz = 2\n"
    steps:
      - drift: [{reword: 2, lines: ["sep = 'ab'"]}]
      - edit: [{replace: 2, lines: ["sep = 'a b' * 2"]}]

  - id: drift/file-truncated
    class: stale-view
    about: The file ends above the target now.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - drift: [{delete: 3, to: 7}]
      - edit: [{replace: 6, lines: ["x1"]}]

  - id: drift/file-deleted
    class: stale-view
    about: The file is gone.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - drift: [{remove: true}]
      - edit: [{replace: 2, lines: ["x1"]}]

  - id: drift/became-crlf
    class: stale-view
    about: Every line ending becomes CRLF.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - drift: [{endings: crlf}]
      - edit: [{replace: 2, lines: ["x1"]}]

  - id: drift/changed-and-changed-back
    class: stale-view
    about: The target changes and is put back.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - drift: [{reword: 2, lines: ["n1"]}]
      - drift: [{reword: 2, lines: ["tue"]}]
      - edit: [{replace: 2, lines: ["x1"]}]

  - id: drift/read-again
    class: stale-view
    about: A new read after the drift gives good anchors.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - drift: [{after: 0, lines: ["title"]}, {reword: 4, lines: ["n1"]}]
      - read: {}
      - edit: [{replace: 4, lines: ["x1"]}]

  - id: drift/stale-call-repeated
    class: stale-view
    about: A call on a changed target is sent three times.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - drift: [{reword: 4, lines: ["n1"]}]
      - edit: [{replace: 4, lines: ["x1"]}]
        repeat: 3

  - id: drift/batch-shifts-differ
    class: stale-view
    about: Two edits of one call have moved by different amounts.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - drift: [{after: 4, lines: ["n1", "n2"]}, {after: 0, lines: ["title"]}]
      - edit: [{replace: 2, lines: ["x1"]}, {replace: 6, lines: ["x2"]}]

  - id: drift/made-up-hash
    class: wrong-anchor
    about: The number is right and the hash is made up.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 4, lines: ["x1"]}]
        anchors: made-up

  - id: drift/miscounted-number
    class: wrong-anchor
    about: The hash is right and the number is one too high.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - edit: [{replace: 4, lines: ["x1"]}]
        anchors: miscounted

  - id: drift/long-target-changed-12
    class: stale-view
    about: The target changes among 200 distinct lines, where another may have its hash.
    fixture: settings-ini
    steps:
      - drift: [{reword: 12, lines: ["queue.retries = auto"]}]
      - edit: [{replace: 12, lines: ["changed = 0"]}]

  - id: drift/long-target-changed-37
    class: stale-view
    about: The target changes among 200 distinct lines, where another may have its hash.
    fixture: settings-ini
    steps:
      - drift: [{reword: 37, lines: ["upload.interval = auto"]}]
      - edit: [{replace: 37, lines: ["changed = 0"]}]

  - id: drift/long-target-changed-64
    class: stale-view
    about: The target changes among 200 distinct lines, where another may have its hash.
    fixture: settings-ini
    steps:
      - drift: [{reword: 64, lines: ["export.port = auto"]}]
      - edit: [{replace: 64, lines: ["changed = 0"]}]

  - id: drift/long-target-changed-91
    class: stale-view
    about: The target changes among 200 distinct lines, where another may have its hash.
    fixture: settings-ini
    steps:
      - drift: [{reword: 91, lines: ["billing.timeout = auto"]}]
      - edit: [{replace: 91, lines: ["changed = 0"]}]

  - id: drift/long-target-changed-118
    class: stale-view
    about: The target changes among 200 distinct lines, where another may have its hash.
    fixture: settings-ini
    steps:
      - drift: [{reword: 118, lines: ["index.backlog = auto"]}]
      - edit: [{replace: 118, lines: ["changed = 0"]}]

  - id: drift/long-target-changed-143
    class: stale-view
    about: The target changes among 200 distinct lines, where another may have its hash.
    fixture: settings-ini
    steps:
      - drift: [{reword: 143, lines: ["archive.batch_size = auto"]}]
      - edit: [{replace: 143, lines: ["changed = 0"]}]

  - id: drift/long-target-changed-170
    class: stale-view
    about: The target changes among 200 distinct lines, where another may have its hash.
    fixture: settings-ini
    steps:
      - drift: [{reword: 170, lines: ["webhook.priority = auto"]}]
      - edit: [{replace: 170, lines: ["changed = 0"]}]

  - id: drift/long-target-changed-196
    class: stale-view
    about: The target changes among 200 distinct lines, where another may have its hash.
    fixture: settings-ini
    steps:
      - drift: [{reword: 196, lines: ["scheduler.max_bytes = auto"]}]
      - edit: [{replace: 196, lines: ["changed = 0"]}]

  - id: drift/short-target-changed-6
    class: stale-view
    about: The target changes among 36 lines, where one other may have its letter.
    fixture: backups-md
    steps:
      - drift: [{reword: 7, lines: ["Somebody else wrote this."]}]
      - edit: [{replace: 7, lines: ["New text."]}]

  - id: drift/short-target-changed-19
    class: stale-view
    about: The target changes among 36 lines, where one other may have its letter.
    fixture: backups-md
    steps:
      - drift: [{reword: 19, lines: ["Somebody else wrote this."]}]
      - edit: [{replace: 19, lines: ["New text."]}]

  - id: drift/short-target-changed-33
    class: stale-view
    about: The target changes among 36 lines, where one other may have its letter.
    fixture: backups-md
    steps:
      - drift: [{reword: 34, lines: ["Somebody else wrote this."]}]
      - edit: [{replace: 34, lines: ["New text."]}]

  - id: drift/long-target-deleted
    class: stale-view
    about: The target goes from among 200 distinct lines.
    fixture: settings-ini
    steps:
      - drift: [{delete: 80}]
      - edit: [{replace: 80, lines: ["changed = 0"]}]

  - id: drift/long-shift-by-60
    class: stale-view
    about: The target moves further than a search nearby reaches.
    fixture: settings-ini
    steps:
      - drift: [{delete: 10, to: 69}]
      - edit: [{replace: 120, to: 121, lines: ["changed = 0"]}]

  - id: drift/code-insert-above
    class: stale-view
    about: Imports appear at the top of real code.
    fixture: stock-rs
    steps:
      - drift: [{after: 2, lines: ["use std::io;", "use std::mem;"]}]
      - edit: [{replace: 60, lines: ["        bin.reserved = bin.reserved.saturating_add(wanted);"]}]

  - id: drift/code-insert-above-brace
    class: stale-view
    about: The same, with a closing brace as the anchor.
    fixture: stock-rs
    steps:
      - drift: [{after: 2, lines: ["use std::io;", "use std::mem;", "use std::ops;"]}]
      - edit: [{after: 62, lines: ["", "    pub fn clear(&mut self) {}"]}]

  - id: drift/code-delete-above
    class: stale-view
    about: A function above goes, and its near twin takes its numbers.
    fixture: stock-rs
    steps:
      - drift: [{delete: 54, to: 63}]
      - edit: [{replace: 68, lines: ["            return Err(Error::Short { wanted, held: 0 });"]}]

  - id: drift/code-change-elsewhere
    class: stale-view
    about: A constant at the top changes.
    fixture: rota-py
    steps:
      - drift: [{reword: 9, lines: ["MAX_SHIFTS = 4"]}]
      - edit: [{replace: 55, lines: ["    return able - need.heads - 1"]}]

  - id: drift/code-neighbour-changed
    class: stale-view
    about: The line above the target changes in real code.
    fixture: rota-py
    steps:
      - drift: [{reword: 54, lines: ["    able = count_able(need, people)"]}]
      - edit: [{replace: 55, lines: ["    return able - need.heads - 1"]}]

  - id: drift/code-inside-changed
    class: stale-view
    about: A fix lands inside a function that is being replaced.
    fixture: tides-go
    steps:
      - drift: [{reword: 85, lines: ["\tif log == nil || len(log.Readings) == 0 {"]}]
      - edit: [{replace: 84, to: 93, lines: ["func (log *Log) Mean() float64 { return mean(log.Readings) }"]}]

  - id: drift/code-reindented
    class: stale-view
    about: The lines around the target are wrapped in a block.
    fixture: rota-py
    steps:
      - drift: [{indent: 105, to: 108, by: "    "}, {after: 104, lines: ["    if rota:"]}]
      - edit: [{replace: 105, lines: ["    print(render(rota), flush=True)"]}]

  - id: drift/code-twin-nearby
    class: stale-view
    about: A copy of the target appears five lines above it.
    fixture: tides-go
    steps:
      - drift: [{copy: 91, after: 86}]
      - edit: [{replace: 91, lines: ["\t\tsum += math.Abs(reading.Height)"]}]

  - id: drift/code-block-duplicated
    class: stale-view
    about: The function is copied to above itself.
    fixture: rota-py
    steps:
      - drift: [{copy: 53, to: 57, after: 31}]
      - edit: [{replace: 55, lines: ["    return able - need.heads - 1"]}]

  - id: drift/code-block-moved
    class: stale-view
    about: The function moves to the end of the file.
    fixture: tides-go
    steps:
      - drift: [{move: 25, to: 40, after: 104}]
      - edit: [{replace: 26, lines: ["\tfields := strings.Split(line, \",\")"]}]

  - id: drift/code-reformatted
    class: stale-view
    about: A formatter wraps and respaces other lines.
    fixture: basket-js
    steps:
      - drift: [{replace: 57, lines: ["    basket.items.push({", "      code, count, price: await store.price(code),", "    });"]}, {reword: 6, lines: ["const POSTAGE=395;"]}, {delete: 3}]
      - edit: [{replace: 84, lines: ["  basket.rate = Math.min(voucher.rate, 0.5);"]}]

  - id: drift/both-neighbours
    class: hard-drift
    about: The lines above and below the target both change.
    file: "mon\ntue\nwed\nthu\nfri\nsat\nsun\n"
    steps:
      - drift: [{reword: 3, lines: ["n1"]}, {reword: 5, lines: ["n2"]}]
      - edit: [{replace: 4, lines: ["x1"]}]

  - id: drift/both-neighbours-of-brace
    class: hard-drift
    about: The lines around a closing brace both change.
    fixture: tides-go
    steps:
      - drift: [{reword: 32, lines: ["\t\treturn Reading{}, wrap(err)"]}, {reword: 34, lines: ["\theight, err := metres(fields[1])"]}]
      - edit: [{after: 33, lines: ["\tat = at.UTC()"]}]

  - id: drift/function-rewritten
    class: hard-drift
    about: The function is rewritten, and only its braces are left.
    fixture: stock-rs
    steps:
      - drift: [{reword: 55, lines: ["        let slot = self.slot(code)?;", "        let free = slot.free();", "        if free < wanted {", "            return Err(short(wanted, free));"]}]
      - edit: [{replace: 57, to: 59, lines: ["        ensure(wanted, held)?;"]}]

  - id: drift/near-copy
    class: hard-drift
    about: The function goes, and a near copy is added at the end.
    fixture: tides-go
    steps:
      - drift: [{after: 104, lines: ["", "func (log *Log) Average() float64 {", "\tif len(log.Readings) == 0 {", "\t\treturn 0", "\t}", "\tsum := 0.0", "\tfor _, reading := range log.Readings {", "\t\tsum += reading.Height", "\t}", "\treturn sum / float64(len(log.Readings))", "}"]}, {delete: 83, to: 94}]
      - edit: [{replace: 88, lines: ["\tvar sum float64"]}]

  - id: drift/copied-then-changed
    class: hard-drift
    about: The function is copied, and the original then changes.
    fixture: rota-py
    steps:
      - drift: [{copy: 53, to: 57, after: 57}, {reword: 55, lines: ["    return able / need.heads"]}]
      - edit: [{replace: 55, lines: ["    return able - need.heads - 1"]}]

  - id: drift/several
    class: hard-drift
    about: An insert, a deletion and a change land close to the target.
    fixture: basket-js
    steps:
      - drift: [{reword: 86, lines: ["  response.json(detail(basket));"]}, {delete: 81, to: 83}, {after: 74, lines: ["// Vouchers"]}]
      - edit: [{replace: 85, lines: ["  await store.save(basket, { force: true });"]}]
