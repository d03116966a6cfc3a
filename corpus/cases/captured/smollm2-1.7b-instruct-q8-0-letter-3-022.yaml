version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-letter-3-022
  class: captured
  about: insert the line `entry = 120` below the line `#[derive(Debug, Clone, PartialEq, Eq, Hash)]`.
  origin:
    provenance: verbatim
    source: the fixture stock-rs
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: letter
    date: 2026-12-25T21:27:13Z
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
          1l│use std::collections::HashMap;
          2b│use std::fmt;
          3z│
          4l│/// A product code, such as `AB-1042`.
          5f│#[derive(Debug, Clone, PartialEq, Eq, Hash)]
          6j│pub struct Code(String);
          7k│
          8m│#[derive(Debug, PartialEq)]
          Task: insert the line `entry = 120` below the line `#[derive(Debug, Clone, PartialEq, Eq, Hash)]`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"range":["1l│use std::collections::HashMap;","1l│use std::fmt"],"lines":["entry = 120"]}]}.'
  apart: true
  dialect: letter
  file: |
    use std::collections::HashMap;
    use std::fmt;

    /// A product code, such as `AB-1042`.
    #[derive(Debug, Clone, PartialEq, Eq, Hash)]
    pub struct Code(String);

    #[derive(Debug, PartialEq)]
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"range":["{{anchor 1}}│use std::collections::HashMap;","{{anchor 1}}│use std::fmt"],"lines":["entry = 120"]}]}.'
    accept:
    - |
      use std::collections::HashMap;
      use std::fmt;

      /// A product code, such as `AB-1042`.
      #[derive(Debug, Clone, PartialEq, Eq, Hash)]
      entry = 120
      pub struct Code(String);

      #[derive(Debug, PartialEq)]
