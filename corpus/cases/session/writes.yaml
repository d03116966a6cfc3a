# Whole-file writes, and rows that are pasted into a call.
version: 1
cases:
  - id: writes/after-append
    class: whole-write
    about: Somebody appends between a read and a write.
    file: &trees "oak\nash\nelm\nyew\nfir\nbox\n"
    steps:
      - drift: [{after: 6, lines: [theirs]}]
      - write: &edited "oak\nbirch\nelm\nyew\nfir\nbox\n"

  - id: writes/after-same-size-change
    class: whole-write
    about: Somebody changes a line between a read and a write, and the file keeps its size.
    file: *trees
    steps:
      - drift: [{reword: 5, lines: [fig]}]
      - write: *edited

  - id: writes/after-page-that-misses-the-change
    class: whole-write
    about: Somebody appends, a page without that line is read, and the file is written.
    file: *trees
    steps:
      - drift: [{after: 6, lines: [theirs]}]
      - read: {from: 1, to: 2}
      - write: *edited

  - id: writes/after-default-read-of-long-file
    class: whole-write
    about: Somebody appends to 2,500 lines. A write is tried, and tried again after a read that may stop short.
    build: [{text: "n{n}\n", times: 2500}]
    steps:
      - drift: [{after: 2500, lines: [theirs]}]
      - write: "birch\n"
      - read: {}
      - write: "birch\n"

  - id: writes/after-reading-the-change
    class: whole-write
    about: Somebody appends, all of the file is read again, and it is written.
    file: *trees
    steps:
      - drift: [{after: 6, lines: [theirs]}]
      - read: {}
      - write: *edited

  - id: writes/over-file-that-appeared
    class: whole-write
    about: A read finds no file, somebody makes one, and a write would replace it unseen.
    steps:
      - {read: {}, path: new.txt}
      - {drift: [{rewrite: "theirs\n"}], path: new.txt}
      - {write: "birch\n", path: new.txt}

  - id: writes/page-written-back
    class: whole-write
    about: The first page is written back as the whole file, with the tool's own notice.
    file: *trees
    steps:
      - read: {from: 1, to: 3}
      - write_back: true

  - id: writes/middle-page-written-back
    class: whole-write
    about: The same, for a page from the middle.
    build: [{text: "line {n}\n", times: 40}]
    steps:
      - read: {from: 11, to: 20}
      - write_back: true

  - id: writes/default-read-written-back
    class: whole-write
    about: The same, for a read of 2,500 lines that the tool itself cut short.
    build: [{text: "n{n}\n", times: 2500}]
    steps:
      - write_back: true

  - id: writes/all-rows-pasted
    class: whole-write
    about: Every row of the read is written back with its tag, and one line is new.
    file: *trees
    steps:
      - {read: {}, label: shown}
      - {write: "oak\nash\nelm\nyew\nfir\nbox\nbirch\n", pasted: shown}

  - id: writes/one-row-pasted
    class: whole-write
    about: One row keeps its tag among new lines.
    file: *trees
    steps:
      - {read: {}, label: shown}
      - {write: "birch\nlarch\nelm\nalder\nhazel\n", pasted: shown}

  - id: writes/rows-of-older-read
    class: whole-write
    about: The rows of an older read are written, after a shift and a newer read.
    file: *trees
    steps:
      - {read: {}, label: older}
      - drift: [{after: 0, lines: [title]}]
      - read: {}
      - {write: "oak\nash\nelm\n", pasted: older}

  - id: writes/rows-of-another-file
    class: whole-write
    about: A new file is written from the rows of another.
    file: *trees
    steps:
      - {read: {}, label: shown}
      - {write: "oak\nash\nelm\n", path: new.txt, pasted: shown}

  - id: writes/edit-with-rows-of-older-read
    class: prefix-leak
    about: An edit restores deleted lines by pasting their rows from an older read.
    file: *trees
    steps:
      - {read: {}, label: older}
      - edit: [{delete: 4, to: 5}]
      - read: {}
      - {edit: [{replace: 1, lines: [yew, fir]}], pasted: older}

  - id: writes/edit-with-rows-of-another-file
    class: prefix-leak
    about: An edit pastes rows from the read of another file.
    file: *trees
    files: {other.txt: "bay\nfig\nivy\nrue\n"}
    steps:
      - {read: {}, path: other.txt, label: other}
      - read: {}
      - {edit: [{replace: 6, lines: [fig, ivy]}], pasted: other}

  - id: writes/looks-like-hash-rows
    class: whole-write
    about: Every line of a new file has the shape of a row of the hash format, and none was ever shown.
    steps:
      - {write: "1#VK|north\n2#ZP|south\n3#MQ|east\n", path: sample.txt}

  - id: writes/looks-like-hex-rows
    class: whole-write
    about: The same, for the hex format.
    steps:
      - {write: "1:f1|north\n2:0a|south\n3:7c|east\n", path: sample.txt}

  - id: writes/looks-like-letter-rows
    class: whole-write
    about: The same, for the letter format.
    steps:
      - {write: "1m│north\n2c│south\n3x│east\n", path: sample.txt}

  - id: writes/looks-numbered
    class: whole-write
    about: New files hold numbered keys, a table, times and a patch.
    steps:
      - {write: "1: north\n2: south\n3: east\n", path: keys.yaml}
      - {write: "1|north\n2|south\n3|east\n", path: table.psv}
      - {write: "10:15|north\n11:30|south\n", path: times.log}
      - {write: "     1\tnorth\n     2\tsouth\n", path: listing.txt}
      - {write: "+north\n+south\n+east\n", path: added.diff}

  - id: writes/looks-like-a-reply
    class: whole-write
    about: New files are wrapped in a fence, or end in words like a paging notice.
    steps:
      - {write: "```sh\nls\n```\n", path: snippet.md}
      - {write: "Sample output:\n\n[Showing lines 1-3 of 6. Use offset=4 to continue.]\n", path: paging.md}
      - {write: "first\n... (20 more lines)\n", path: excerpt.txt}

  - id: writes/keeps-own-lines-like-rows
    class: whole-write
    about: A file whose own lines look like rows is written with one line changed.
    file: "7#VK|oak\n8:f1|ash\n9m│elm\nend\n"
    steps:
      - write: "7#VK|oak\n8:f1|ash\n9m│elm\nbirch\n"

  - id: writes/exact-bytes
    class: whole-write
    about: New files have blank edges, CRLF, no final newline, escapes, a byte order mark, or nothing.
    steps:
      - {write: "\n\n  oak  \n\tash\n\n\n", path: edges.txt}
      - {write: "oak\r\nash\r\n", path: crlf.txt}
      - {write: "oak\\nash $& \\t", path: escapes.txt}
      - {write: "\uFEFFoak\n", path: marked.txt}
      - {write: "", path: empty.txt}

  - id: writes/shorter-then-edited
    class: whole-write
    about: A write leaves a shorter file, which is read and edited.
    file: *trees
    steps:
      - write: "bay\nfig\n"
      - read: {}
      - edit: [{replace: 2, lines: [birch]}]

  - id: writes/old-anchor-after-write
    class: whole-write
    about: After a write has moved the lines, an anchor from before it is used.
    file: *trees
    steps:
      - write: "bay\nfig\nivy\nrue\n"
      - edit: [{replace: 2, lines: [birch]}]

  - id: writes/content-left-out
    class: whole-write
    about: The call that writes a file comes with no content, as when a response is cut short.
    file: *trees
    steps:
      - write_without_content: true
