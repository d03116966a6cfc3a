version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-letter-3-004
  class: captured
  about: 'replace the two lines `impl fmt::Display for Code {` and `fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {` by the one line `tally = 228`.'
  origin:
    provenance: verbatim
    source: the fixture stock-rs
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: letter
    date: 2026-12-25T21:22:13Z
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
          1f│
          2a│impl fmt::Display for Code {
          3k│    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
          4x│        f.write_str(&self.0)
          5t│    }
          6b│}
          7r│
          8k│#[derive(Debug, Default)]
          Task: replace the two lines `impl fmt::Display for Code {` and `fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {` by the one line `tally = 228`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"range":["2a│impl fmt::Display for Code {","2a│impl fmt::Display for Code {"],"lines":["tally  = 228"]}]}]}}'
  apart: true
  dialect: letter
  file: |2

    impl fmt::Display for Code {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str(&self.0)
        }
    }

    #[derive(Debug, Default)]
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"range":["{{anchor 2}}│impl fmt::Display for Code {","{{anchor 2}}│impl fmt::Display for Code {"],"lines":["tally  = 228"]}]}]}}'
    accept:
    - |2

      tally = 228
              f.write_str(&self.0)
          }
      }

      #[derive(Debug, Default)]
