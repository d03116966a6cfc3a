version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hash-1-001
  class: captured
  about: delete the line `if (!Number.isInteger(count) || count < 1) {`.
  origin:
    provenance: verbatim
    source: the fixture basket-js
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hash
    date: 2026-12-25T21:09:27Z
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
          1#ZQ|router.post("/baskets/:id/items", async (request, response) => {
          2#NZ|  const basket = await store.find(request.params.id);
          3#JZ|  if (!basket) {
          4#XZ|    return response.status(404).end();
          5#VX|  }
          6#HR|  const { code, count } = request.body;
          7#JS|  if (!Number.isInteger(count) || count < 1) {
          8#NJ|    return response.status(400).end();
          Task: delete the line `if (!Number.isInteger(count) || count < 1) {`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"op":"delete","pos":"7#NJ"}]}'
  apart: true
  dialect: hash
  file: |
    router.post("/baskets/:id/items", async (request, response) => {
      const basket = await store.find(request.params.id);
      if (!basket) {
        return response.status(404).end();
      }
      const { code, count } = request.body;
      if (!Number.isInteger(count) || count < 1) {
        return response.status(400).end();
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"op":"delete","pos":"7#{{hash 8}}"}]}'
    accept:
    - |
      router.post("/baskets/:id/items", async (request, response) => {
        const basket = await store.find(request.params.id);
        if (!basket) {
          return response.status(404).end();
        }
        const { code, count } = request.body;
          return response.status(400).end();
