version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hash-1-016
  class: captured
  about: 'delete the line `fn bin(&mut self, code: &Code) -> Result<&mut Bin, Error> {`.'
  origin:
    provenance: verbatim
    source: the fixture stock-rs
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hash
    date: 2026-12-25T21:12:09Z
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
          1#PQ|        low.sort_by_key(|(free, _)| *free);
          2#KV|        low.into_iter().map(|(_, code)| code).collect()
          3#HR|    }
          4#PB|
          5#NV|    fn bin(&mut self, code: &Code) -> Result<&mut Bin, Error> {
          6#KV|        match self.bins.get_mut(code) {
          7#RJ|            Some(bin) => Ok(bin),
          8#JK|            None => Err(Error::Unknown(code.clone())),
          Task: delete the line `fn bin(&mut self, code: &Code) -> Result<&mut Bin, Error> {`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"op":"delete","pos":5}]}}'
  apart: true
  dialect: hash
  file: |2
            low.sort_by_key(|(free, _)| *free);
            low.into_iter().map(|(_, code)| code).collect()
        }

        fn bin(&mut self, code: &Code) -> Result<&mut Bin, Error> {
            match self.bins.get_mut(code) {
                Some(bin) => Ok(bin),
                None => Err(Error::Unknown(code.clone())),
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"op":"delete","pos":5}]}}'
    accept:
    - |2
              low.sort_by_key(|(free, _)| *free);
              low.into_iter().map(|(_, code)| code).collect()
          }

              match self.bins.get_mut(code) {
                  Some(bin) => Ok(bin),
                  None => Err(Error::Unknown(code.clone())),
