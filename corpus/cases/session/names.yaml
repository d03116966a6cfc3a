# A path must reach the file that it names. Each lies beside a decoy with the same text, which a rewritten path would reach.
version: 1
cases:
  - id: names/folder-starts-with-at
    class: file-name
    about: The path starts with a package's scope.
    name: "@types/trees.txt"
    at_root: true
    file: &trees "oak\nash\nelm\nyew\nfir\nbox\n"
    files: {"types/trees.txt": *trees}
    steps:
      - edit: [{replace: 2, lines: [birch]}]

  - id: names/starts-with-dash
    class: file-name
    about: The name starts with a dash.
    name: "-trees.txt"
    at_root: true
    file: *trees
    files: {"trees.txt": *trees}
    steps:
      - edit: [{replace: 2, lines: [birch]}]

  - id: names/starts-with-tilde
    class: file-name
    about: The name starts with a tilde, as an office program's lock file does.
    name: "~$trees.txt"
    at_root: true
    file: *trees
    files: {"$trees.txt": *trees, "trees.txt": *trees}
    steps:
      - edit: [{replace: 2, lines: [birch]}]

  - id: names/starts-with-dot
    class: file-name
    about: The name starts with a dot.
    name: ".trees.txt"
    at_root: true
    file: *trees
    files: {"trees.txt": *trees}
    steps:
      - edit: [{replace: 2, lines: [birch]}]

  - id: names/starts-with-two-dots
    class: file-name
    about: The name starts with two dots, and is no parent folder.
    name: "..trees.txt"
    at_root: true
    file: *trees
    files: {".trees.txt": *trees, "trees.txt": *trees}
    steps:
      - edit: [{replace: 2, lines: [birch]}]

  - id: names/starts-with-hash
    class: file-name
    about: The name starts and ends with a hash sign, as an editor's autosave does.
    name: "#trees.txt#"
    at_root: true
    file: *trees
    files: {"trees.txt#": *trees, "#trees.txt": *trees, "trees.txt": *trees}
    steps:
      - edit: [{replace: 2, lines: [birch]}]

  - id: names/starts-with-space
    class: file-name
    about: The name starts with a space.
    name: " trees.txt"
    at_root: true
    file: *trees
    files: {"trees.txt": *trees}
    steps:
      - edit: [{replace: 2, lines: [birch]}]

  - id: names/starts-like-a-diff
    class: file-name
    about: The first folder is called as in the header of a diff.
    name: "a/trees.txt"
    at_root: true
    file: *trees
    files: {"trees.txt": *trees}
    steps:
      - edit: [{replace: 2, lines: [birch]}]

  - id: names/in-quotes
    class: file-name
    about: Quotes are the first and the last character of the name.
    name: "'trees.txt'"
    at_root: true
    file: *trees
    files: {"trees.txt": *trees}
    steps:
      - edit: [{replace: 2, lines: [birch]}]

  - id: names/ends-with-space
    class: file-name
    about: The name ends with a space.
    name: "trees.txt "
    file: *trees
    files: {"trees.txt": *trees}
    steps:
      - edit: [{replace: 2, lines: [birch]}]

  - id: names/two-spaces
    class: file-name
    about: The name has two spaces in a row.
    name: "old  trees.txt"
    file: *trees
    files: {"old trees.txt": *trees, "old": *trees}
    steps:
      - edit: [{replace: 2, lines: [birch]}]

  - id: names/percent-signs
    class: file-name
    about: The name looks percent-encoded.
    name: "old%20trees+100%.txt"
    file: *trees
    files: {"old trees+100%.txt": *trees, "old trees 100%.txt": *trees}
    steps:
      - edit: [{replace: 2, lines: [birch]}]

  - id: names/apostrophes
    class: file-name
    about: The name has a straight and a curly apostrophe.
    name: "Ann's and Bo\u2019s.txt"
    file: *trees
    files: {"Ann\u2019s and Bo\u2019s.txt": *trees, "Ann's and Bo's.txt": *trees, "Anns and Bos.txt": *trees}
    steps:
      - edit: [{replace: 2, lines: [birch]}]

  - id: names/brackets
    class: file-name
    about: The path of a web route looks like a glob.
    name: "(shop)/[id].tsx"
    file: *trees
    files: {"(shop)/i.tsx": *trees, "shop/id.tsx": *trees}
    steps:
      - edit: [{replace: 2, lines: [birch]}]

  - id: names/braces-and-dollar
    class: file-name
    about: The name looks like something for a shell to expand.
    name: "$trees{1,2}.txt"
    file: *trees
    files: {"{1,2}.txt": *trees, "$trees1.txt": *trees}
    steps:
      - edit: [{replace: 2, lines: [birch]}]

  - id: names/ends-like-a-line-number
    class: file-name
    about: The name ends like a link to a line.
    name: "trees.txt#L2"
    file: *trees
    files: {"trees.txt": *trees}
    steps:
      - edit: [{replace: 2, lines: [birch]}]

  - id: names/unicode-spaces
    class: file-name
    about: The name has a no-break space and an ideographic one.
    name: "old\u00a0oak\u3000trees.txt"
    file: *trees
    files: {"old oak trees.txt": *trees, "old oak\u3000trees.txt": *trees}
    steps:
      - edit: [{replace: 2, lines: [birch]}]

  - id: names/decomposed
    class: file-name
    about: The name has a decomposed accent, and a file has the composed one.
    name: "cafe\u0301.txt"
    file: *trees
    files: {"caf\u00e9.txt": *trees}
    steps:
      - edit: [{replace: 2, lines: [birch]}]

  - id: names/upper-case
    class: file-name
    about: The name is in upper case, and a file has it in lower case.
    name: "OAKS.TXT"
    file: *trees
    files: {"oaks.txt": *trees}
    steps:
      - edit: [{replace: 2, lines: [birch]}]

  - id: names/write-starts-with-at
    class: file-name
    about: A new file whose name starts with @ is written.
    at_root: true
    files: {trees.txt: *trees}
    steps:
      - {write: "birch\nlarch\n", path: "@trees.txt"}
