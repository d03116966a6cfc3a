# The ways in which one edit can differ from the plainest, which replaces line 6 of a small file just after a read.
# Each value gets a case, `cross/VALUE`, and so does each pair of values of crossed dimensions, `cross/ONE+OTHER`.
# A value's name never changes, and is used once. corpus/src/crossed/plan.rs describes the keys.
dimensions:
  - name: operation
    crossed_with: [place, size, tiny, text, payload, path, folder, history]
    values:
      delete: {about: a deletion, operation: delete}
      insert-after: {about: an insert below a line, operation: insert-after}
      insert-before: {about: an insert above a line, operation: insert-before}
      batch: {about: several edits in one call, operation: batch}
      write: {about: a write of the whole file, operation: write}
      undo: {about: an undo, operation: undo}
      read: {about: a read of one page, operation: read}

  - name: place
    crossed_with: [size, tiny, text, payload, history]
    values:
      top: {about: above the first line, place: top}
      first: {about: the first line, place: first}
      last: {about: the last line, place: last}
      past-end: {about: beyond the last line, place: past-end}

  - name: size
    crossed_with: [text, history]
    values:
      nothing: {about: new text that equals the old, restates: true}
      grow: {about: four new lines, new_lines: 4}
      range: {about: a range, old_lines: 3, new_lines: 2}
      whole: {about: every line, old_lines: 12, new_lines: 3}

  - name: scale
    crossed_with: [operation]
    values:
      large: {about: all of 200 lines, file_lines: 200, old_lines: 200, new_lines: 200}
      huge: {about: "all of 2,000 lines", file_lines: 2000, old_lines: 2000, new_lines: 2000}

  # Every file of one or two lines that a word and a blank line can make. The target is the last line.
  - name: tiny
    values:
      word: {about: a file of one line, file_lines: 1}
      blank: {about: a file of one blank line, file_lines: 1, lines: {1: ""}}
      bare: {about: a file of one line with no newline, file_lines: 1, unterminated: true}
      word-word: {about: a file of two lines, file_lines: 2}
      word-blank: {about: a file of one line and a blank one, file_lines: 2, lines: {2: ""}}
      word-bare: {about: a file of two lines with no final newline, file_lines: 2, unterminated: true}
      blank-word: {about: a file of a blank line and another, file_lines: 2, lines: {1: ""}}
      blank-blank: {about: a file of two blank lines, file_lines: 2, lines: {1: "", 2: ""}}
      blank-bare: {about: a file of a blank line and one with no newline, file_lines: 2, lines: {1: ""}, unterminated: true}

  - name: text
    crossed_with: [payload, history]
    values:
      crlf: {about: CRLF, endings: ["\r\n"]}
      mixed: {about: both CRLF and LF, endings: ["\r\n", "\r\n", "\n"]}
      bom: {about: a byte order mark, start: "\ufeff"}
      unterminated: {about: no final newline, unterminated: true}
      indented: {about: tabs and trailing spaces in the file, line: "\t{word} "}
      unicode: {about: a file in several scripts, line: "{word} é 日 😀"}
      gaps: {about: blank lines beside the target, lines: {2: "", 5: "", 7: "", 11: ""}}
      twins: {about: equal lines beside the target, lines: {5: "}", 6: "}", 7: "}"}}
      odd-breaks: {about: a form feed and a line separator in the file, lines: {2: "ash\fx", 11: "teak\u2028x"}}
      latin-1: {about: a file in Latin-1, encoding: latin-1, lines: {2: "caf\xe9"}}
      shift-jis: {about: a file in Shift JIS, encoding: latin-1, lines: {2: "\x93\xfa\x96\x7b\x8c\xea"}}

  # A guess at a file's type goes by its first bytes.
  - name: start
    values:
      starts-xml: {about: a first line of XML, lines: {1: '<?xml version="1.0"?>'}}
      starts-html: {about: a first line of HTML, lines: {1: "<!DOCTYPE html>"}}
      starts-script: {about: the first line of a script, lines: {1: "#!/bin/sh"}}
      starts-calendar: {about: the first line of a calendar, lines: {1: "BEGIN:VCALENDAR"}}
      starts-like-bitmap: {about: a first word that starts as a bitmap does, lines: {1: "BMI is a ratio"}}
      starts-like-program: {about: a first word that starts as a program does, lines: {1: "MZ is Mozambique"}}

  - name: payload
    values:
      new-blank: {about: a blank new line, payload: ""}
      new-spaces: {about: a new line of spaces, payload: "  "}
      new-padding: {about: white space around the new text, payload: "\t {word}  "}
      new-syntax: {about: "dollars, backslashes and quotes", payload: "$& $1 \\n \\\\ \"{word}\" `x` %s {0}"}
      new-marks: {about: new text that starts as a diff does, payload: "+ {word}"}
      new-accents: {about: accented letters, payload: "{word} café Ångström"}
      new-combining: {about: combining marks, payload: "{word} cafe\u0301 \u212b"}
      new-wide: {about: wide characters, payload: "{word} 日本語 ｆｕｌｌ"}
      new-astral: {about: characters beyond the basic plane, payload: "{word} 😀 👩\u200d💻 𝒳"}
      new-right-to-left: {about: right-to-left text with its marks, payload: "{word} \u202bשלום\u202c \u200f."}
      new-invisible: {about: invisible characters, payload: "{word}\u200b\u00ad\ufeff."}
      new-odd-spaces: {about: no-break and ideographic spaces, payload: "\u00a0{word}\u3000"}
      new-punctuation: {about: curly quotes and dashes, payload: "“{word}” – ‘x’ — y"}
      new-separator: {about: a line separator within a line, payload: "{word}\u2028x\u0085y"}
      new-controls: {about: control characters, payload: "\e[1m{word}\e[0m\x7f"}
      new-nul: {about: a NUL, payload: "{word}\0x"}

  - name: path
    crossed_with: [history]
    values:
      executable: {about: an executable file, mode: executable}
      read-only: {about: a read-only file, mode: read-only}
      symlink: {about: a symbolic link, link: symbolic}
      hard-link: {about: a hard link, link: hard}
      attribute: {about: an extended attribute, attribute: true}
      nested: {about: a file in a folder with a space in its name, name: "some dir/notes.md"}

  - name: folder
    values:
      bystanders:
        about: files of the user's that are named like temporary ones
        other_files: [f.txt.tmp, .f.txt.tmp, f.tmp, .tmp, .tmp-notes, tmp-notes, tmp_notes]

  - name: history
    values:
      after-replace: {about: after a replacement, before: replace}
      after-delete: {about: after a deletion, before: delete}
      after-insert: {about: after an insert, before: insert}
      after-insert-unread: {about: after an insert and no new read, before: insert, seen: not}
      after-batch: {about: after a batch, before: batch}
      after-write: {about: after a write, before: write}
      after-undo: {about: after an undo, before: undo}
      replace-reply: {about: by the reply to an edit of the same line, before: replace-target, seen: reply}
      batch-reply: {about: by the reply to a batch that moved and changed the line, before: batch-with-target, seen: reply}
      write-reply: {about: by the reply to a write, before: write, seen: reply}
      undo-reply: {about: by the reply to an undo, before: undo, seen: reply}
      after-no-op: {about: after an edit that changed nothing, before: no-op, seen: not}
      after-refusal: {about: after a refusal, before: refusal, seen: not}
      after-preview: {about: after a preview, before: preview, seen: not}
      after-stale: {about: after a stale edit and a new read, before: stale-edit}
      after-restart: {about: after a restart and a new read, before: restart}
      again: {about: the same call twice, before: same-call}
      resaved: {about: after somebody saved the same bytes, before: same-bytes, seen: not}
      replaced: {about: after somebody put the same bytes in a new file, before: new-file, seen: not}
      chmod: {about: after somebody changed the mode, before: chmod, seen: not}
      now-a-folder: {about: after a folder took the file's place, before: folder, seen: not}
      moved-seen: {about: after somebody's insert above and a new read, before: theirs-above}
      moved-paged: {about: after somebody's insert above and a read of that line, before: theirs-above, seen: page}
      moved-target-paged: {about: after somebody's insert above and a read of the target, before: theirs-above, seen: target}
      moved-unseen: {about: after somebody's insert above, before: theirs-above, seen: not}
      elsewhere-seen: {about: after somebody's change elsewhere and a new read, before: theirs-elsewhere}
      elsewhere-paged: {about: after somebody's change elsewhere and a read of that line, before: theirs-elsewhere, seen: page}
      elsewhere-unseen: {about: after somebody's change elsewhere, before: theirs-elsewhere, seen: not}
      changed-seen: {about: after somebody's change of the target and a new read, before: theirs-within}
      changed-paged: {about: after somebody's change of the target and a read of that line, before: theirs-within, seen: page}
      changed-unseen: {about: after somebody's change of the target, before: theirs-within, seen: not}
      changed-same-time: {about: after a change of the target that kept the file's size and time, before: theirs-same-time, seen: not}

# The ids that baselines, filters and requirements may still use for a crossed case.
formerly:
  cross/first: [edit/replace-first]
  cross/range: [edit/range-shrinks]
  cross/whole: [edit/replace-all]
  cross/delete: [edit/delete-line]
  cross/delete+first: [edit/delete-first]
  cross/insert-before+first: [edit/insert-at-top]
  cross/insert-after+last: [edit/insert-at-end]
  cross/last+unterminated: [bytes/unterminated-replace-last]
  cross/write+executable: [disk/executable-write]
  cross/batch+executable: [disk/executable-batch]
  cross/undo+executable: [disk/executable-undo]
  cross/write+read-only: [disk/read-only-write]
  cross/write+symlink: [disk/symlink-write]
  cross/write+hard-link: [disk/hard-link-write]
