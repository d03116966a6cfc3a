# Files that are larger than a buffer, a sniffing window or a page. One text has something at many offsets.
version: 1
cases:
  - id: large/character-across-to-100k
    class: large-file
    about: A three-byte character lies across each usual size up to 100,000 bytes.
    build:
      - {at: 511, text: "€\n"}
      - {at: 999, text: "€\n"}
      - {at: 1023, text: "€\n"}
      - {at: 2047, text: "€\n"}
      - {at: 3999, text: "€\n"}
      - {at: 4095, text: "€\n"}
      - {at: 7999, text: "€\n"}
      - {at: 8191, text: "€\n"}
      - {at: 9999, text: "€\n"}
      - {at: 16383, text: "€\n"}
      - {at: 32767, text: "€\n"}
      - {at: 49999, text: "€\n"}
      - {at: 51199, text: "€\n"}
      - {at: 65535, text: "€\n"}
      - {at: 99999, text: "€\n"}
      - {text: "tail {n}\n", times: 3}
    steps:
      - read: {from: 1, to: 260}
      - read: {from: 514, to: 516}
      - read: {from: 784, to: 786}
      - read: {from: 803, to: 805}
      - read: {from: 1027, to: 1029}
      - read: {from: 1566, to: 1568}
      # An edit at the end leaves each character across its offset in the text that is written, too.
      - edit: [{replace: 1568, lines: [larch]}]
      - read: {from: 1, to: 4}
      - edit: [{replace: 2, lines: [birch]}]

  - id: large/target-across-to-64k
    class: large-file
    about: The target has a four-byte character across a usual size, and is copied from its row.
    build:
      - {at: 1022, text: "🌳 oak\n"}
      - {at: 4094, text: "🌳 oak\n"}
      - {at: 8190, text: "🌳 oak\n"}
      - {at: 16382, text: "🌳 oak\n"}
      - {at: 32766, text: "🌳 oak\n"}
      - {at: 65534, text: "🌳 oak\n"}
      - {text: "tail {n}\n", times: 3}
    steps:
      - read: {from: 1023, to: 1025}
      - amend: {line: 1024, old: oak, new: birch}
      - read: {from: 511, to: 513}
      - amend: {line: 512, old: oak, new: birch}
      - read: {from: 255, to: 257}
      - amend: {line: 256, old: oak, new: birch}
      - read: {from: 127, to: 129}
      - amend: {line: 128, old: oak, new: birch}
      - read: {from: 63, to: 65}
      - amend: {line: 64, old: oak, new: birch}
      - read: {from: 15, to: 17}
      - amend: {line: 16, old: oak, new: birch}

  - id: large/character-across-to-256k
    class: large-file
    about: A two-byte character lies across 100, 128 and 256 KiB, and the target is beyond them.
    build:
      - {at: 102399, text: "é\n"}
      - {at: 131071, text: "é\n"}
      - {at: 199999, text: "é\n"}
      - {at: 262143, text: "é\n"}
      - {text: "tail {n}\n", times: 3}
    steps:
      - read: {from: 1599, to: 1601}
      - read: {from: 2047, to: 2049}
      - read: {from: 4095, to: 4097}
      - edit: [{replace: 4097, lines: [birch, larch]}]

  - id: large/character-across-1m
    class: large-file
    about: A character lies across 512 KiB and 1 MiB, and the target is beyond them.
    build:
      - {at: 524287, text: "€\n"}
      - {at: 999999, text: "€\n"}
      - {at: 1048575, text: "€\n"}
      - {text: "tail {n}\n", times: 3}
    steps:
      - read: {from: 16383, to: 16385}
      - edit: [{replace: 16385, lines: [birch, larch]}]

  - id: large/crlf-across-to-8k
    class: large-file
    about: A CRLF lies across each usual size up to 8 KiB.
    build:
      - {at: 511, crlf: true, text: "\r\n"}
      - {at: 1023, crlf: true, text: "\r\n"}
      - {at: 2047, crlf: true, text: "\r\n"}
      - {at: 4095, crlf: true, text: "\r\n"}
      - {at: 7999, crlf: true, text: "\r\n"}
      - {at: 8191, crlf: true, text: "\r\n"}
      - {text: "tail {n}\r\n", times: 3}
    steps:
      - edit: [{after: 129, lines: [birch]}]

  - id: large/crlf-across-to-100k
    class: large-file
    about: A CRLF lies across each usual size from 16 KiB to 100,000 bytes.
    build:
      - {at: 999, crlf: true, text: "\r\n"}
      - {at: 3999, crlf: true, text: "\r\n"}
      - {at: 9999, crlf: true, text: "\r\n"}
      - {at: 16383, crlf: true, text: "\r\n"}
      - {at: 32767, crlf: true, text: "\r\n"}
      - {at: 49999, crlf: true, text: "\r\n"}
      - {at: 51199, crlf: true, text: "\r\n"}
      - {at: 65535, crlf: true, text: "\r\n"}
      - {at: 99999, crlf: true, text: "\r\n"}
      - {text: "tail {n}\r\n", times: 3}
    steps:
      - read: {from: 256, to: 258}
      - read: {from: 512, to: 514}
      - read: {from: 1025, to: 1027}
      - read: {from: 1564, to: 1566}
      - edit: [{replace: 1566, lines: [birch, larch]}]

  - id: large/crlf-across-to-256k
    class: large-file
    about: A CRLF lies across 100, 128 and 256 KiB.
    build:
      - {at: 102399, crlf: true, text: "\r\n"}
      - {at: 131071, crlf: true, text: "\r\n"}
      - {at: 262143, crlf: true, text: "\r\n"}
      - {text: "tail {n}\r\n", times: 3}
    steps:
      - read: {from: 4095, to: 4097}
      - edit: [{replace: 4097, lines: [birch, larch]}]

  - id: large/first-ending-beyond-8k
    class: large-file
    about: The first line of a CRLF file is longer than 8 KiB, so a look at its head finds no ending.
    build:
      - {text: "x", times: 8300}
      - {text: "\r\noak\r\nash\r\nelm\r\n"}
    steps:
      - read: {from: 2, to: 4}
      - edit: [{replace: 3, lines: [birch, larch]}]

  - id: large/first-ending-beyond-64k
    class: large-file
    about: The first line of a CRLF file is longer than 64 KiB, so a look at its head finds no ending.
    build:
      - {text: "x", times: 66000}
      - {text: "\r\noak\r\nash\r\nelm\r\n"}
    steps:
      - read: {from: 2, to: 4}
      - edit: [{replace: 3, lines: [birch, larch]}]

  - id: large/first-crlf-beyond-8k
    class: large-file
    about: Lines end in LF for 8 KiB and then in CRLF, and the target is among the later ones.
    build:
      - {at: 8320, text: "oak\r\nash\r\nelm\r\n"}
    steps:
      - edit: [{replace: 132, lines: [birch, larch]}]

  - id: large/first-crlf-beyond-10000-lines
    class: large-file
    about: The only CRLF comes after 10,000 lines, and must stay.
    build:
      - {text: "line {n}\n", times: 10050}
      - {text: "oak\r\nash\n"}
    steps:
      - read: {from: 1, to: 4}
      - edit: [{replace: 2, lines: [birch]}]

  - id: large/first-lf-beyond-64k
    class: large-file
    about: The only bare LF comes after 64 KiB of CRLF, and must stay.
    build:
      - {at: 65600, crlf: true, text: "oak\nash\r\n"}
    steps:
      - read: {from: 1, to: 4}
      - edit: [{replace: 2, lines: [birch]}]

  - id: large/invalid-byte-beyond-1k
    class: large-file
    about: The only byte that is not UTF-8 lies beyond 1 KiB. It must survive, or the edit be refused.
    encoding: latin-1
    build:
      - {at: 1088, text: "caf\xe9\nend\n"}
    steps:
      - read: {from: 1, to: 4}
      - edit: [{replace: 2, lines: [birch]}]
        sound: false

  - id: large/invalid-byte-beyond-8k
    class: large-file
    about: The only byte that is not UTF-8 lies beyond 8 KiB. It must survive, or the edit be refused.
    encoding: latin-1
    build:
      - {at: 8256, text: "caf\xe9\nend\n"}
    steps:
      - read: {from: 1, to: 4}
      - edit: [{replace: 2, lines: [birch]}]
        sound: false

  - id: large/invalid-byte-beyond-64k
    class: large-file
    about: The only byte that is not UTF-8 lies beyond 64 KiB. It must survive, or the edit be refused.
    encoding: latin-1
    build:
      - {at: 65600, text: "caf\xe9\nend\n"}
    steps:
      - read: {from: 1, to: 4}
      - edit: [{replace: 2, lines: [birch]}]
        sound: false

  - id: large/invalid-byte-beyond-1m
    class: large-file
    about: The only byte that is not UTF-8 lies beyond 1 MiB. It must survive, or the edit be refused.
    encoding: latin-1
    build:
      - {at: 1048640, text: "caf\xe9\nend\n"}
    steps:
      - read: {from: 1, to: 4}
      - edit: [{replace: 2, lines: [birch]}]
        sound: false

  - id: large/half-a-character-at-8k
    class: large-file
    about: Byte 8,192 ends with the start of a character whose rest never comes.
    encoding: latin-1
    build:
      - {at: 8191, text: "\xe2 oak\nend\n"}
    steps:
      - read: {from: 1, to: 4}
      - edit: [{replace: 2, lines: [birch]}]
        sound: false

  - id: large/nul-beyond-1k
    class: large-file
    about: The only NUL lies beyond 1 KiB. It and what follows must survive, or the edit be refused.
    build:
      - {at: 1088, text: "oak\0ash\nend\n"}
    steps:
      - read: {from: 1, to: 4}
      - edit: [{replace: 2, lines: [birch]}]
        sound: false

  - id: large/nul-beyond-8k
    class: large-file
    about: The only NUL lies beyond 8 KiB. It and what follows must survive, or the edit be refused.
    build:
      - {at: 8256, text: "oak\0ash\nend\n"}
    steps:
      - read: {from: 1, to: 4}
      - edit: [{replace: 2, lines: [birch]}]
        sound: false

  - id: large/nul-beyond-64k
    class: large-file
    about: The only NUL lies beyond 64 KiB. It and what follows must survive, or the edit be refused.
    build:
      - {at: 65600, text: "oak\0ash\nend\n"}
    steps:
      - read: {from: 1, to: 4}
      - edit: [{replace: 2, lines: [birch]}]
        sound: false

  - id: large/mark-at-start-of-each-block
    class: large-file
    about: U+FEFF is text at the start of each block, where a decoder might take it for a byte order mark.
    build:
      - {at: 4096, text: "\uFEFFoak\n"}
      - {at: 8192, text: "\uFEFFoak\n"}
      - {at: 16384, text: "\uFEFFoak\n"}
      - {at: 32768, text: "\uFEFFoak\n"}
      - {at: 65536, text: "\uFEFFoak\n"}
    steps:
      - read: {from: 1, to: 4}
      - edit: [{replace: 2, lines: [birch]}]

  - id: large/ends-at-8k-unterminated
    class: large-file
    about: The file is just 8 KiB long, and has no final newline.
    build:
      - {at: 8189, text: "oak"}
    steps:
      - edit: [{after: 128, lines: [birch]}]

  - id: large/grows-past-8k
    class: large-file
    about: An edit takes the file past 8 KiB, and the next one names its last line.
    build:
      - {at: 8128, text: "oak\nash\n"}
    steps:
      - edit: [{after: 1, lines: [birch-birch-birch-birch-birch-birch-birch-birch-birch-birch-birch-birch-birch-birch-end]}]
      - read: {from: 127, to: 130}
      - edit: [{replace: 130, lines: [birch, larch]}]

  - id: large/target-changed-beyond-64k
    class: large-file
    about: The target changes beyond 64 KiB, and the file keeps its size.
    build:
      - {at: 65600, text: "oak\nash\nelm\n"}
    steps:
      - read: {from: 1026, to: 1028}
      - drift: [{reword: 1027, lines: [yew]}]
      - edit: [{replace: 1027, lines: [birch, larch]}]

  - id: large/inside-changed-beyond-64k
    class: large-file
    about: The inside of a range changes beyond 64 KiB, and the file keeps its size.
    build:
      - {at: 65600, text: "oak\nash\nelm\nfir\n"}
    steps:
      - read: {from: 1025, to: 1029}
      - drift: [{reword: 1027, lines: [yew]}]
      - edit: [{replace: 1025, to: 1029, lines: [birch]}]

  - id: large/default-read-of-2500-lines
    class: large-file
    about: A read with no page must show every line or say where it stops, and an edit must keep the rest.
    build:
      - {text: "n{n}\n", times: 2500}
    steps:
      - edit: [{replace: 2, lines: [birch]}]

  - id: large/default-read-of-60k
    class: large-file
    about: The same, for a file that is long in bytes and not in lines.
    build:
      - {at: 60032, text: "end\n"}
    steps:
      - edit: [{replace: 2, lines: [birch]}]

  - id: large/range-across-usual-line-counts
    class: large-file
    about: Ranges lie across lines 10,000, 4,096, 2,000 and 1,000, where a number may also grow a digit.
    build:
      - {text: "n{n}\n", times: 10050}
    steps:
      - read: {from: 9999, to: 10001}
      - edit: [{replace: 9999, to: 10001, lines: [birch 10000]}]
      - read: {from: 4095, to: 4097}
      - edit: [{replace: 4095, to: 4097, lines: [birch 4096]}]
      - read: {from: 1999, to: 2001}
      - edit: [{replace: 1999, to: 2001, lines: [birch 2000]}]
      - read: {from: 999, to: 1001}
      - edit: [{replace: 999, to: 1001, lines: [birch 1000]}]

  - id: large/last-of-5000-lines
    class: large-file
    about: The last line of a long file with no final newline is the target.
    build:
      - {text: "n{n}\n", times: 4999}
      - {text: "end"}
    steps:
      - read: {from: 4998, to: 5000}
      - edit: [{replace: 5000, lines: [birch, larch]}]

  - id: large/shift-beyond-2000-lines
    class: large-file
    about: A line appears on top, and the target is beyond the first page.
    build:
      - {text: "n{n}\n", times: 2100}
    steps:
      - read: {from: 2049, to: 2051}
      - drift: [{after: 0, lines: [title]}]
      - edit: [{replace: 2050, lines: [birch, larch]}]

  - id: large/long-deletion
    class: large-file
    about: One range of 1,100 lines goes.
    build:
      - {text: "n{n}\n", times: 1200}
    steps:
      - read: {from: 1, to: 1200}
      - edit: [{delete: 50, to: 1149}]
