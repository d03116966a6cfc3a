version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hash-1-028
  class: captured
  about: replace the line `bin.reserved += wanted;` by `        Marker = 63`.
  origin:
    provenance: verbatim
    source: the fixture stock-rs
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hash
    date: 2026-12-25T21:13:56Z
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
          1#SN|            return Err(Error::Short { wanted, held });
          2#RW|        }
          3#XQ|        bin.reserved += wanted;
          4#JQ|        Ok(())
          5#VX|    }
          6#VZ|
          7#RZ|    pub fn release(&mut self, code: &Code, wanted: u32) -> Result<(), Error> {
          8#VB|        let bin = self.bin(code)?;
          Task: replace the line `bin.reserved += wanted;` by `        Marker = 63`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"op":"replace","pos":"7#RZ","lines":["bin.reserved  += wanted;" -> "Marker    = 63"]}]}}'
  apart: true
  dialect: hash
  file: |2
                return Err(Error::Short { wanted, held });
            }
            bin.reserved += wanted;
            Ok(())
        }

        pub fn release(&mut self, code: &Code, wanted: u32) -> Result<(), Error> {
            let bin = self.bin(code)?;
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"op":"replace","pos":"{{anchor 7}}","lines":["bin.reserved  += wanted;" -> "Marker    = 63"]}]}}'
    accept:
    - |2
                  return Err(Error::Short { wanted, held });
              }
              Marker = 63
              Ok(())
          }

          pub fn release(&mut self, code: &Code, wanted: u32) -> Result<(), Error> {
              let bin = self.bin(code)?;
