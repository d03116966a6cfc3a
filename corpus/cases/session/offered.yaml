# An anchor that any reply offers must work, and must name a line that exists.
version: 1
cases:
  - id: offered/new-line-after-growth
    class: offered-anchor
    about: One line becomes three, and the last is edited by the reply's anchor.
    file: &trees "oak\nash\nelm\nyew\nfir\nbox\nbay\nfig\n"
    steps:
      - edit: [{replace: 2, lines: [birch, larch, alder]}]
      - edit: [{replace: 4, lines: [hazel]}]
        anchors: reply

  - id: offered/line-below-growth
    class: offered-anchor
    about: The line below an insert is edited by the reply's anchor.
    file: *trees
    steps:
      - edit: [{after: 2, lines: [birch, larch]}]
      - edit: [{replace: 5, lines: [hazel]}]
        anchors: reply

  - id: offered/line-below-shrinkage
    class: offered-anchor
    about: Three lines become one, and the line below is edited by the reply's anchor.
    file: *trees
    steps:
      - edit: [{replace: 2, to: 4, lines: [birch]}]
      - edit: [{replace: 3, lines: [hazel]}]
        anchors: reply

  - id: offered/after-deleted-tail
    class: offered-anchor
    about: The last lines go. The reply must offer none of them, and the new last line must work.
    file: *trees
    steps:
      - edit: [{delete: 6, to: 8}]
      - edit: [{after: 5, lines: [hazel]}]
        anchors: reply

  - id: offered/after-append
    class: offered-anchor
    about: A line is added at the end, and edited by the reply's anchor.
    file: *trees
    steps:
      - edit: [{after: 8, lines: [birch]}]
      - edit: [{replace: 9, lines: [hazel]}]
        anchors: reply

  - id: offered/second-hunk-of-batch
    class: offered-anchor
    about: The first edit of a batch moves the second, whose new line is edited by the reply's anchor.
    build: [{text: "line {n}\n", times: 30}]
    steps:
      - edit: [{after: 2, lines: [birch]}, {replace: 25, lines: [larch]}]
      - edit: [{replace: 26, lines: [hazel]}]
        anchors: reply

  - id: offered/reply-after-reply
    class: offered-anchor
    about: Four edits in a row each use the last one's reply, as the file grows and shrinks.
    file: *trees
    steps:
      - edit: [{replace: 3, lines: [birch, larch, alder]}]
      - {edit: [{replace: 4, to: 5, lines: [hazel]}], anchors: reply}
      - {edit: [{after: 4, lines: [rowan, maple]}], anchors: reply}
      - {edit: [{replace: 6, lines: [cedar]}], anchors: reply}

  - id: offered/reply-in-crlf-with-mark
    class: offered-anchor
    about: The reply's anchor names an indented line of a CRLF file with a byte order mark.
    file: "\uFEFFoak\r\nash\r\nelm\r\n"
    steps:
      - edit: [{replace: 2, lines: ["\tbirch é  "]}]
      - edit: [{replace: 2, lines: ["\thazel"]}]
        anchors: reply

  - id: offered/reply-after-shift
    class: offered-anchor
    about: A line appears on top and a page is read. The reply to an edit there must count from the top.
    build: [{text: "line {n}\n", times: 120}]
    steps:
      - drift: [{after: 0, lines: [title]}]
      - read: {from: 97, to: 103}
      - edit: [{replace: 99, lines: [birch, larch]}]
      - edit: [{replace: 100, lines: [hazel]}]
        anchors: reply

  - id: offered/write-over-longer-file
    class: offered-anchor
    about: A file is written shorter, and its last line is edited by the write's anchor.
    file: *trees
    steps:
      - {write: "birch\n\n  larch\n", label: written}
      - {edit: [{replace: 3, lines: [hazel]}], from: written}

  - id: offered/write-crlf-unterminated
    class: offered-anchor
    about: A new file with CRLF and no final newline is edited by the write's anchor.
    steps:
      - {write: "birch\r\nlarch\r\nalder", path: new.txt, label: written}
      - {edit: [{replace: 2, lines: [hazel]}], path: new.txt, from: written}

  - id: offered/refusal-of-made-up-hash
    class: offered-anchor
    about: A wrong hash is refused, and the edit is sent again with the refusal's anchor.
    build: [{text: "line {n}\n", times: 20}]
    steps:
      - {edit: [{replace: 4, lines: [birch]}], anchors: made-up, label: refusal}
      - {edit: [{replace: 4, lines: [hazel]}], from: refusal}

  - id: offered/refusal-of-changed-line
    class: offered-anchor
    about: The target has changed, and the edit is sent again with the refusal's anchor.
    file: *trees
    steps:
      - drift: [{reword: 4, lines: ["  rue"]}]
      - {edit: [{replace: 4, lines: [birch]}], label: refusal}
      - {edit: [{replace: 4, lines: ["  hazel"]}], from: refusal}

  - id: offered/refusal-after-growth
    class: offered-anchor
    about: The file has grown and the target has changed. A neighbour is edited by the refusal's anchor.
    file: *trees
    steps:
      - drift: [{reword: 4, lines: [rue]}, {after: 0, lines: [title]}]
      - {edit: [{replace: 4, lines: [birch]}], label: refusal}
      - {edit: [{replace: 5, lines: [hazel]}], from: refusal}

  - id: offered/refusal-after-shrinkage
    class: offered-anchor
    about: The file now ends at the changed target, so the refusal must offer no row below it.
    file: *trees
    steps:
      - drift: [{delete: 6, to: 8}, {reword: 5, lines: [rue]}]
      - {edit: [{replace: 5, lines: [birch]}], label: refusal}
      - {edit: [{replace: 5, lines: [hazel]}], from: refusal}

  - id: offered/search-without-read
    class: offered-anchor
    about: An indented line far down is edited by a search's anchor, with no read.
    build: [{text: "line {n}\n", times: 120}, {text: "\t  needle: 7  \nneedle\nend\n"}]
    steps:
      - {search: needle, label: found}
      - {edit: [{replace: 121, lines: ["\t  birch"]}], from: found}

  - id: offered/search-among-twins
    class: offered-anchor
    about: A search finds three equal lines of a CRLF file, and the second is edited.
    file: "oak\r\nneedle\r\nash\r\nneedle\r\nelm\r\nneedle\r\n"
    steps:
      - {search: needle, label: found}
      - {edit: [{replace: 4, lines: [birch]}], from: found}

  - id: offered/search-after-changes
    class: offered-anchor
    about: A search follows an edit and somebody else's change, and must show the file as it is.
    file: *trees
    steps:
      - edit: [{after: 1, lines: [birch, larch]}]
      - drift: [{delete: 4}]
      - {search: box, label: found}
      - {edit: [{replace: 7, lines: [hazel]}], from: found}

  - id: offered/search-does-not-show-the-rest
    class: offered-anchor
    about: A search shows one line, and must not vouch for a changed line inside an older range.
    build: [{text: "line {n}\n", times: 20}, {text: "needle\n"}]
    steps:
      - drift: [{reword: 3, lines: [theirs]}]
      - search: needle
      - edit: [{replace: 1, to: 5, lines: [birch]}]
