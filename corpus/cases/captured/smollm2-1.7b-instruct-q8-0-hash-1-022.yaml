version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hash-1-022
  class: captured
  about: 'insert the line `    limit = 93` below the line `Short { wanted: u32, held: u32 },`.'
  origin:
    provenance: verbatim
    source: the fixture stock-rs
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hash
    date: 2026-12-25T21:13:02Z
    request:
      model: SmolLM2-1.7B-Instruct:q8_0
      messages:
      - role: system
        content: |-
          You edit files with the tool edit_file. Change lines, named by their <number>#<hash> anchors from read_file. `replace` puts `lines` in place of line `pos`, or of `pos` to `end`; an empty list deletes. `append` and `prepend` put them after or before `pos`, or at the file's end or top without it. `lines` is bare text, with no anchors.
          Answer with the tool's arguments as one JSON object, and nothing else.

          Example. demo.txt:
          1#SB|alpha
          2#MJ|the old line
          3#SB|omega
          Task: replace `the old line` by `the new line`.
          Answer: {"path":"demo.txt","edits":[{"op":"replace","pos":"2#MJ","lines":["the new line"]}]}
      - role: user
        content: |-
          f.txt:
          1#HT|    Unknown(Code),
          2#VT|    Short { wanted: u32, held: u32 },
          3#QV|    BadCode,
          4#TN|}
          5#PW|
          6#PM|impl Code {
          7#VW|    pub fn parse(text: &str) -> Result<Self, Error> {
          8#SH|        let Some((shelf, number)) = text.split_once('-') else {
          Task: insert the line `    limit = 93` below the line `Short { wanted: u32, held: u32 },`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path": "f.txt", "edits": [{"op": "insert", "pos": "6#PM", "lines": ["    limit = 93"]}}]'
  apart: true
  dialect: hash
  file: |2
        Unknown(Code),
        Short { wanted: u32, held: u32 },
        BadCode,
    }

    impl Code {
        pub fn parse(text: &str) -> Result<Self, Error> {
            let Some((shelf, number)) = text.split_once('-') else {
  steps:
  - raw_call: '{"path": "f.txt", "edits": [{"op": "insert", "pos": "{{anchor 6}}", "lines": ["    limit = 93"]}}]'
    accept:
    - |2
          Unknown(Code),
          Short { wanted: u32, held: u32 },
          limit = 93
          BadCode,
      }

      impl Code {
          pub fn parse(text: &str) -> Result<Self, Error> {
              let Some((shelf, number)) = text.split_once('-') else {
