# The words by which tools and arguments are usually named. They only order the guesses: the bytes decide.
words:
  read: read reads view views show shows cat open opens peek display displays print prints look load inspect
  edit: edit edits editor patch patches apply applies modify modifies change changes update updates replace replaces
    splice amend mend revise rewrite alter mutate swap substitute insert inserts
  write: write writes create creates save saves overwrite overwrites store stores
  undo: undo undoes revert reverts rollback
  # What a tool does that is none of those, and what an argument asks for that an edit does not need.
  other_work: move moves mv rename renames copy copies cp destination dest list lists dir directory folder tree exec
    execute executes run runs shell bash send sends http url fetch fetches download upload git commit push deploy
    publish info stat metadata media image outline search searches grep find finds glob verify wipe purge destroy clear
    reset format notebook
  replace: replace replaces set swap substitute change update overwrite put rewrite
  delete: delete deletes remove removes del rm erase erases drop cut unlink
  insert: insert inserts add adds ins
  after: after append below post
  before: before prepend above pre
  path: path paths file files filename filepath filepaths fname fpath pathname
  # What a tool's name or description speaks of, if it works on the text of files.
  text_of_files: file files document line lines anchor anchors hashline hashlines
  start: start from first begin lo top
  end: end to last until through thru stop hi till bottom
  anchor: anchor anchors pos position line at ref after before address loc location target
  range: range ranges span region anchors
  hash: hash checksum digest tag sum crc fingerprint sig signature
  payload: lines rows text content contents new replacement replace body with value payload code data
  old_text: old search find original match needle
  token: rev revision version snapshot token ref etag hash checksum digest tag expected expect id handle stamp ticket
    sha fingerprint guard
  operation: op operation action command cmd mode kind type verb
  # An argument in which a model explains itself.
  remark: i intent rationale reason description explanation why note comment message summary
  offset: offset skip
  count: limit count max length num take size
  # A tool with one of these in its name, or in the description of a command that it takes, is never called.
  shell: shell bash sh zsh powershell pwsh terminal console exec execute eval repl subprocess python javascript
  of_a_process: pty tty argv application executable interpreter stdin env
  of_a_shell: output stdout stderr prompt liner printed prints
  runs: run runs executes launch launches spawn spawns
  command: command commands cmd script code argv
  # An argument that may take a whole patch as one text.
  patch: patch diff input script program commands ops edits operations hunks instructions
  list_of_edits: edits operations ops changes hunks patches replacements
  # The lines that open and close a patch, and a command that needs no anchor in an empty file.
  opening: begin start open
  closing: end done stop eof close finish
  fill: fill head top bof tail bottom eof append prepend start begin end empty init
  # What stands for an anchor in a description, as in `CUT FIRST..LAST`.
  operand: start end first last from to line lines anchor ref id label pos lid
  # A keyword that comes before the new text, as in `SET 3 WITH TEXT`.
  before_text: with replace
  # What tools, arguments and descriptions say of smaller matters.
  editing: replace insert delete
  absolute: absolute
  relative: relative
  shows_anchors: hash hashes hashed hashline hashlines anchor anchors anchored tag tags tagged annotate numbers numbered
  expected: old expected current original
  holds_back: dry preview
  goes_ahead: apply confirm write save
  newline: newline
  of_edits: undo edit edits
  file_verb: read cat view edit write splice patch
  file: file files document documents
  returns: return returns get gets dump dumps fetch fetches give gives list lists
  delimiter: word delim delimiter terminator sentinel eof
  line_break: lf nl eol newline crlf
  space: sp ws space
  searches: search find
  replaces: replace
  gets: get list fetch
  contents: lines contents content hashlines
  no_file: dir directory folder url
  lines_or_range: line lines range
  line: line lines
  lines: lines
  deprecated: deprecated
  negation: without not nothing no
  dry_run: dry dryrun simulate
  preview: preview
  root: root workspace allowed project sandbox
  boundary: outside within inside
  forbids: only must cannot never refused rejected denied
  temporary: tmp temp
  original: old original
  in_sequence: sequential sequentially sequence bottom descending previous
  adjacent: adjacent touch touching
  empty: empty
  window: lines window
  format: format
  old: old
  new: new

# The names by which a description may speak of the mark that begins each new line, or ends them all.
marks: {plus: "+", colon: ":", pipe: "|", bar: "|", tilde: "~", apostrophe: "'", period: ".", dot: ".", tab: "\t"}

# The commands of ed, which a description may only allude to. Each is written as its manual does.
usual_commands: ["4,6c", "4,6d", "4a", "4i", "4,6 c", "4,6 d", "4 a", "4 i"]

# Patch languages that many tools share, and that a description may only name. Each quotes the lines that it changes.
families:
  # apply_patch
  - envelope: "*** Begin Patch\n*** Update File: {{path}}\n{{edits_text}}*** End Patch\n"
    item: "@@\n{{hunk}}"
  # Unified diffs
  - envelope: "--- a/{{path}}\n+++ b/{{path}}\n{{edits_text}}"
    item: "{{unified_hunk}}"
  - envelope: "--- {{path}}\n+++ {{path}}\n{{edits_text}}"
    item: "{{unified_hunk}}"
  - envelope: "{{edits_text}}"
    item: "{{unified_hunk}}"
  # Blocks to search for and replace
  - envelope: "{{edits_text}}"
    item: "<<<<<<< SEARCH\n{{old_text}}\n=======\n{{text}}\n>>>>>>> REPLACE\n"
  - envelope: "{{edits_text}}"
    item: "{{path}}\n<<<<<<< SEARCH\n{{old_text}}\n=======\n{{text}}\n>>>>>>> REPLACE\n"
  - envelope: "{{edits_text}}"
    item: "------- SEARCH\n{{old_text}}\n=======\n{{text}}\n+++++++ REPLACE\n"
