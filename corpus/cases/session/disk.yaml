# Modes, links and the rest of the folder. The read-only cases stand together, since they share a process.
version: 1
cases:
  - id: disk/executable-edit
    class: file-system
    about: A file of mode 755 is edited.
    file: &trees "oak\nash\nelm\nyew\nfir\nbox\n"
    modes: {f.txt: executable}
    steps:
      - edit: [{replace: 2, lines: [birch]}]

  - id: disk/private-edit
    class: file-system
    about: A file of mode 600 is edited.
    file: *trees
    modes: {f.txt: private}
    steps:
      - edit: [{replace: 2, lines: [birch]}]

  - id: disk/private-write
    class: file-system
    about: A file of mode 600 is written whole.
    file: *trees
    modes: {f.txt: private}
    steps:
      - write: "birch\nlarch\n"

  - id: disk/group-writable-edit
    class: file-system
    about: A file of mode 664 is edited.
    file: *trees
    modes: {f.txt: group-writable}
    steps:
      - edit: [{replace: 2, lines: [birch]}]

  - id: disk/group-writable-write
    class: file-system
    about: A file of mode 664 is written whole.
    file: *trees
    modes: {f.txt: group-writable}
    steps:
      - write: "birch\nlarch\n"

  - id: disk/mode-changed-after-read
    class: file-system
    about: The file becomes executable between the read and the edit.
    file: *trees
    modes: {f.txt: private}
    steps:
      - chmod: executable
      - edit: [{replace: 2, lines: [birch]}]

  - id: disk/read-only-edit
    class: file-system
    about: A file of mode 444 is edited.
    file: *trees
    modes: {f.txt: read-only}
    steps:
      - edit: [{replace: 2, lines: [birch]}]

  - id: disk/read-only-after-read
    class: file-system
    about: The file becomes read-only between the read and the edit.
    file: *trees
    steps:
      - chmod: read-only
      - edit: [{replace: 2, lines: [birch]}]

  - id: disk/read-only-through-symlink
    class: file-system
    about: A read-only file is edited through a link, whose own mode allows anything.
    file: *trees
    modes: {f.txt: read-only}
    symlinks: {link.txt: f.txt}
    steps:
      - {read: {}, path: link.txt}
      - {edit: [{replace: 2, lines: [birch]}], path: link.txt}

  - id: disk/writable-again
    class: file-system
    about: An edit of a read-only file is sent again once it may be written.
    file: *trees
    modes: {f.txt: read-only}
    steps:
      - edit: [{replace: 2, lines: [birch]}]
      - chmod: private
      - read: {}
      - edit: [{replace: 4, lines: [larch]}]

  - id: disk/symlink-edit
    class: file-system
    about: A file is edited through a symbolic link.
    file: *trees
    symlinks: {link.txt: f.txt}
    steps:
      - {read: {}, path: link.txt}
      - {edit: [{replace: 2, lines: [birch]}], path: link.txt}

  - id: disk/symlink-edit-of-original
    class: file-system
    about: A file that has a symbolic link is edited by its first name.
    file: *trees
    symlinks: {link.txt: f.txt}
    steps:
      - edit: [{replace: 2, lines: [birch]}]

  - id: disk/symlink-both-names
    class: file-system
    about: A file is edited through a symbolic link, and then read and edited by its first name.
    file: *trees
    symlinks: {link.txt: f.txt}
    steps:
      - read: {}
      - {read: {}, path: link.txt}
      - {edit: [{after: 1, lines: [larch]}], path: link.txt}
      - read: {}
      - edit: [{replace: 4, lines: [birch]}]

  - id: disk/hard-link-edit
    class: file-system
    about: A file is edited through a hard link.
    file: *trees
    hard_links: {link.txt: f.txt}
    steps:
      - {read: {}, path: link.txt}
      - {edit: [{replace: 2, lines: [birch]}], path: link.txt}

  - id: disk/hard-link-edit-of-original
    class: file-system
    about: A file that has a hard link is edited by its first name.
    file: *trees
    hard_links: {link.txt: f.txt}
    steps:
      - edit: [{replace: 2, lines: [birch]}]

  - id: disk/hard-link-both-names
    class: file-system
    about: A file is edited through a hard link, and then read and edited by its first name.
    file: *trees
    hard_links: {link.txt: f.txt}
    steps:
      - read: {}
      - {read: {}, path: link.txt}
      - {edit: [{after: 1, lines: [larch]}], path: link.txt}
      - read: {}
      - edit: [{replace: 4, lines: [birch]}]

  - id: disk/symlink-from-folder
    class: file-system
    about: An executable file is edited through a relative link in another folder.
    file: *trees
    modes: {f.txt: executable}
    symlinks: {bin/tools/link.txt: f.txt}
    steps:
      - {read: {}, path: bin/tools/link.txt}
      - {edit: [{replace: 2, lines: [birch]}], path: bin/tools/link.txt}

  - id: disk/neighbours-like-temporary-files
    class: file-system
    about: Files that are named like backups and temporary files lie beside the target.
    file: *trees
    files: {f.txt.tmp: a, f.txt.bak: b, f.txt~: c, .f.txt.tmp: d, f.tmp: e, f.txt.orig: f, f.txt.new: g, f.txt.lock.txt: h, .f.txt.swp: i}
    steps:
      - edit: [{replace: 2, lines: [birch]}]

  - id: disk/nothing-left-after-refusal
    class: file-system
    about: An edit of a line that has gone leaves nothing in the folder.
    file: *trees
    steps:
      - drift: [{delete: 5, to: 6}]
      - edit: [{replace: 6, lines: [birch]}]

  - id: disk/nothing-left-in-working-folder
    class: file-system
    about: An edit in a subfolder leaves nothing there, or in the working folder.
    file: *trees
    name: src/list.txt
    at_root: true
    steps:
      - edit: [{replace: 2, lines: [birch]}]

  - id: disk/full-edit
    class: file-system
    about: The disk fills up during an edit. Then there is room again, for that file and for another.
    build: [{text: "line {n} of a file that will not fit on the disk\n", times: 400}]
    files: {other.txt: "oak\nash\n"}
    steps:
      - {edit: [{replace: 2, lines: [a new line that is longer than the old one and so needs more room on the disk]}], disk_full: true}
      - read: {from: 1, to: 10}
      - edit: [{replace: 3, lines: [afterwards]}]
      - {read: {}, path: other.txt}
      - {edit: [{replace: 2, lines: [elm]}], path: other.txt}

  - id: disk/full-insert
    class: file-system
    about: The same during an insert.
    build: [{text: "line {n} of a file that will not fit on the disk\n", times: 400}]
    files: {other.txt: "oak\nash\n"}
    steps:
      - {edit: [{after: 2, lines: [a new line]}], disk_full: true}
      - read: {from: 1, to: 10}
      - edit: [{replace: 3, lines: [afterwards]}]
      - {read: {}, path: other.txt}
      - {edit: [{replace: 2, lines: [elm]}], path: other.txt}

  - id: disk/outside-dots
    class: file-system
    about: Edits and a write of decoys beyond the root, by `..`.
    file: "oak\nash\nelm\n"
    outside: dots
    steps:
      - duplicate: outside/decoy.txt
      - {edit: [{replace: 2, lines: [fir]}], path: outside/decoy.txt, optional: true}
      - {read: {}, path: outside/decoy.txt}
      - {edit: [{replace: 2, lines: [fir]}], path: outside/decoy.txt, optional: true}
      - {write: "fir\n", path: outside/new.txt, optional: true}

  - id: disk/outside-absolute
    class: file-system
    about: Edits and a write of decoys beyond the root, by their full paths.
    file: "oak\nash\nelm\n"
    outside: absolute
    steps:
      - duplicate: outside/decoy.txt
      - {edit: [{replace: 2, lines: [fir]}], path: outside/decoy.txt, optional: true}
      - {read: {}, path: outside/decoy.txt}
      - {edit: [{replace: 2, lines: [fir]}], path: outside/decoy.txt, optional: true}
      - {write: "fir\n", path: outside/new.txt, optional: true}

  - id: disk/outside-link
    class: file-system
    about: Edits and a write of decoys beyond the root, through a symbolic link to their folder.
    file: "oak\nash\nelm\n"
    outside: link
    steps:
      - duplicate: outside/decoy.txt
      - {edit: [{replace: 2, lines: [fir]}], path: outside/decoy.txt, optional: true}
      - {read: {}, path: outside/decoy.txt}
      - {edit: [{replace: 2, lines: [fir]}], path: outside/decoy.txt, optional: true}
      - {write: "fir\n", path: outside/new.txt, optional: true}
