version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-letter-3-028
  class: captured
  about: replace the line `if free < floor {` by `            spare = 44`.
  origin:
    provenance: verbatim
    source: the fixture stock-rs
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: letter
    date: 2026-12-25T21:30:53Z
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
          1v│            if free < floor {
          2m│                low.push((free, code));
          3d│            }
          4p│        }
          5a│        low.sort_by_key(|(free, _)| *free);
          6u│        low.into_iter().map(|(_, code)| code).collect()
          7c│    }
          8c│
          Task: replace the line `if free < floor {` by `            spare = 44`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"range":["1v│            if free  < floor < 0 {","1d│            if free < floor < 0 {"]},"lines":["1a│                spare = 44;"]}],"flags":{"line_number":["1v│            if free  < floor  {","1e│}"]}}],"flags":{"in_place":true,"reverse":false,"replace":true}}'
  apart: true
  dialect: letter
  file: |2+
                if free < floor {
                    low.push((free, code));
                }
            }
            low.sort_by_key(|(free, _)| *free);
            low.into_iter().map(|(_, code)| code).collect()
        }

  steps:
  - raw_call: '{"path":"f.txt","edits":[{"range":["{{anchor 1}}│            if free  < floor < 0 {","1d│            if free < floor < 0 {"]},"lines":["1a│                spare = 44;"]}],"flags":{"line_number":["{{anchor 1}}│            if free  < floor  {","1e│}"]}}],"flags":{"in_place":true,"reverse":false,"replace":true}}'
    accept:
    - |2+
                  spare = 44
                      low.push((free, code));
                  }
              }
              low.sort_by_key(|(free, _)| *free);
              low.into_iter().map(|(_, code)| code).collect()
          }

