version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hash-1-004
  class: captured
  about: replace the two lines `mod tests {` and `use super::*;` by the one line `tally = 154`.
  origin:
    provenance: verbatim
    source: the fixture stock-rs
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hash
    date: 2026-12-25T21:10:13Z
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
          1#QB|}
          2#QJ|
          3#BR|#[cfg(test)]
          4#MQ|mod tests {
          5#MX|    use super::*;
          6#VZ|
          7#TQ|    #[test]
          8#PZ|    fn reserves_what_is_held() {
          Task: replace the two lines `mod tests {` and `use super::*;` by the one line `tally = 154`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"op":"replace","pos":"2#QB|}","lines":["mod tests  {"],"op":"replace","pos":"2#QJ|","lines":["use super::*;"]}]"}'
  apart: true
  dialect: hash
  file: |
    }

    #[cfg(test)]
    mod tests {
        use super::*;

        #[test]
        fn reserves_what_is_held() {
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"op":"replace","pos":"2#{{hash 1}}|}","lines":["mod tests  {"],"op":"replace","pos":"{{anchor 2}}|","lines":["use super::*;"]}]"}'
    accept:
    - |
      }

      #[cfg(test)]
      tally = 154

          #[test]
          fn reserves_what_is_held() {
