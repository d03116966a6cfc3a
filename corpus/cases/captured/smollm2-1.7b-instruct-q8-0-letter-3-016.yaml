version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-letter-3-016
  class: captured
  about: delete the line `Unknown(Code),`.
  origin:
    provenance: verbatim
    source: the fixture stock-rs
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: letter
    date: 2026-12-25T21:24:50Z
    request:
      model: SmolLM2-1.7B-Instruct:q8_0
      messages:
      - role: system
        content: |-
          You edit files with the tool edit. Put `lines` in place of a `range`: its first and its last row, each copied whole as <number><hash>│<text>. An empty list deletes. To insert, repeat the row's text in `lines`. `lines` is bare text, with no anchors.
          Answer with the tool's arguments as one JSON object, and nothing else.

          Example. demo.txt:
          1d│alpha
          2w│the old line
          3g│omega
          Task: replace `the old line` by `the new line`.
          Answer: {"path":"demo.txt","edits":[{"range":["2w│the old line","2w│the old line"],"lines":["the new line"]}]}
      - role: user
        content: |-
          f.txt:
          1q│pub enum Error {
          2g│    Unknown(Code),
          3d│    Short { wanted: u32, held: u32 },
          4s│    BadCode,
          5m│}
          6e│
          7j│impl Code {
          8p│    pub fn parse(text: &str) -> Result<Self, Error> {
          Task: delete the line `Unknown(Code),`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"range":"q│pub enum Error {...}","hash":null,"lines":[""]}]}}'
  apart: true
  dialect: letter
  file: |
    pub enum Error {
        Unknown(Code),
        Short { wanted: u32, held: u32 },
        BadCode,
    }

    impl Code {
        pub fn parse(text: &str) -> Result<Self, Error> {
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"range":"q│pub enum Error {...}","hash":null,"lines":[""]}]}}'
    accept:
    - |
      pub enum Error {
          Short { wanted: u32, held: u32 },
          BadCode,
      }

      impl Code {
          pub fn parse(text: &str) -> Result<Self, Error> {
