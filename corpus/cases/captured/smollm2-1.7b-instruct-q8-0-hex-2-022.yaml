version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hex-2-022
  class: captured
  about: insert the line `    entry = 101` below the line `Unknown(Code),`.
  origin:
    provenance: verbatim
    source: the fixture stock-rs
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hex
    date: 2026-12-25T21:18:10Z
    request:
      model: SmolLM2-1.7B-Instruct:q8_0
      messages:
      - role: system
        content: |-
          You edit files with the tool hashline_edit. Change lines, named by their <number>:<hash> anchors from read_file. `replace` puts the one line `new` in place of `line`. `replace_range` puts `new` in place of `start` to `end`; empty text deletes. `insert_after` puts it below `after`. `new` is bare text, with no anchors.
          Answer with the tool's arguments as one JSON object, and nothing else.

          Example. demo.txt:
          1:2c|alpha
          2:2b|the old line
          3:c6|omega
          Task: replace `the old line` by `the new line`.
          Answer: {"filepath":"demo.txt","operation":"replace","line":"2:2b","new":"the new line"}
      - role: user
        content: |-
          f.txt:
          1:e3|#[derive(Debug, Clone, PartialEq, Eq, Hash)]
          2:d4|pub struct Code(String);
          3:d4|
          4:7e|#[derive(Debug, PartialEq)]
          5:83|pub enum Error {
          6:e9|    Unknown(Code),
          7:ac|    Short { wanted: u32, held: u32 },
          8:25|    BadCode,
          Task: insert the line `    entry = 101` below the line `Unknown(Code),`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"filepath":"f.txt","operation":"insert_after","line":"6:ac","new":"entry = 101"},{"filepath":"f.txt","operation":"replace","line":"7:ac","new":"#[derive(Debug, Clone, PartialEq, Eq, Hash)]"}'
  apart: true
  dialect: hex
  file: |
    #[derive(Debug, Clone, PartialEq, Eq, Hash)]
    pub struct Code(String);

    #[derive(Debug, PartialEq)]
    pub enum Error {
        Unknown(Code),
        Short { wanted: u32, held: u32 },
        BadCode,
  steps:
  - raw_call: '{"filepath":"f.txt","operation":"insert_after","line":"6:{{hash 7}}","new":"entry = 101"},{"filepath":"f.txt","operation":"replace","line":"{{anchor 7}}","new":"#[derive(Debug, Clone, PartialEq, Eq, Hash)]"}'
    accept:
    - |
      #[derive(Debug, Clone, PartialEq, Eq, Hash)]
      pub struct Code(String);

      #[derive(Debug, PartialEq)]
      pub enum Error {
          Unknown(Code),
          entry = 101
          Short { wanted: u32, held: u32 },
          BadCode,
