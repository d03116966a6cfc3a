version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-letter-3-010
  class: captured
  about: in the line `#[derive(Debug, Default)]`, change `derive` to `tally`.
  origin:
    provenance: verbatim
    source: the fixture stock-rs
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: letter
    date: 2026-12-25T21:23:44Z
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
          1u│    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
          2x│        f.write_str(&self.0)
          3t│    }
          4b│}
          5r│
          6n│#[derive(Debug, Default)]
          7e│struct Bin {
          8r│    held: u32,
          Task: in the line `#[derive(Debug, Default)]`, change `derive` to `tally`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"range":["4b│     #[derive(Debug, Default)],    "4b│     #[derive(Debug, Default)]"],"lines":["tally"]}]}}'
  apart: true
  dialect: letter
  file: |2
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str(&self.0)
        }
    }

    #[derive(Debug, Default)]
    struct Bin {
        held: u32,
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"range":["{{anchor 4}}│     #[derive(Debug, Default)],    "{{anchor 4}}│     #[derive(Debug, Default)]"],"lines":["tally"]}]}}'
    accept:
    - |2
          fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
              f.write_str(&self.0)
          }
      }

      #[tally(Debug, Default)]
      struct Bin {
          held: u32,
