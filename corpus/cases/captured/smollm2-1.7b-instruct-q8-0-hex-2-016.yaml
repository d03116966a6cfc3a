version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hex-2-016
  class: captured
  about: delete the line `bin.reserved -= wanted;`.
  origin:
    provenance: verbatim
    source: the fixture stock-rs
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hex
    date: 2026-12-25T21:17:09Z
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
          1:20|        let held = bin.reserved;
          2:11|        if wanted > held {
          3:4d|            return Err(Error::Short { wanted, held });
          4:4e|        }
          5:e5|        bin.reserved -= wanted;
          6:a9|        Ok(())
          7:ea|    }
          8:d4|
          Task: delete the line `bin.reserved -= wanted;`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"filepath":"f.txt","operation":"delete_range","start":7,"end":8}'
  apart: true
  dialect: hex
  file: |2+
            let held = bin.reserved;
            if wanted > held {
                return Err(Error::Short { wanted, held });
            }
            bin.reserved -= wanted;
            Ok(())
        }

  steps:
  - raw_call: '{"filepath":"f.txt","operation":"delete_range","start":7,"end":8}'
    accept:
    - |2+
              let held = bin.reserved;
              if wanted > held {
                  return Err(Error::Short { wanted, held });
              }
              Ok(())
          }

