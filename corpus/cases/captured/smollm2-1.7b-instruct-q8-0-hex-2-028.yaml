version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hex-2-028
  class: captured
  about: replace the line `use std::collections::HashMap;` by `entry = 98`.
  origin:
    provenance: verbatim
    source: the fixture stock-rs
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hex
    date: 2026-12-25T21:19:41Z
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
          1:4b|use std::collections::HashMap;
          2:0d|use std::fmt;
          3:d4|
          4:f9|/// A product code, such as `AB-1042`.
          5:e3|#[derive(Debug, Clone, PartialEq, Eq, Hash)]
          6:d4|pub struct Code(String);
          7:d4|
          8:7e|#[derive(Debug, PartialEq)]
          Task: replace the line `use std::collections::HashMap;` by `entry = 98`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"filepath":"f.txt","operation":"replace","line":2,"new":"entry = 98"}'
  apart: true
  dialect: hex
  file: |
    use std::collections::HashMap;
    use std::fmt;

    /// A product code, such as `AB-1042`.
    #[derive(Debug, Clone, PartialEq, Eq, Hash)]
    pub struct Code(String);

    #[derive(Debug, PartialEq)]
  steps:
  - raw_call: '{"filepath":"f.txt","operation":"replace","line":2,"new":"entry = 98"}'
    accept:
    - |
      entry = 98
      use std::fmt;

      /// A product code, such as `AB-1042`.
      #[derive(Debug, Clone, PartialEq, Eq, Hash)]
      pub struct Code(String);

      #[derive(Debug, PartialEq)]
