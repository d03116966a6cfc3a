version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hash-1-007
  class: captured
  about: insert the line `Marker = 248` below the line `router.delete("/baskets/:id/items/:code", async (request, response) => {`.
  origin:
    provenance: verbatim
    source: the fixture basket-js
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hash
    date: 2026-12-25T21:10:41Z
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
          1#ZN|router.delete("/baskets/:id/items/:code", async (request, response) => {
          2#NZ|  const basket = await store.find(request.params.id);
          3#JZ|  if (!basket) {
          4#XZ|    return response.status(404).end();
          5#VX|  }
          6#JJ|  basket.items = basket.items.filter((item) => {
          7#NW|    return item.code !== request.params.code;
          8#SJ|  });
          Task: insert the line `Marker = 248` below the line `router.delete("/baskets/:id/items/:code", async (request, response) => {`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"op":"insert","pos":"1#ZN","lines":["Marker  = 248"]}]}'
  apart: true
  dialect: hash
  file: |
    router.delete("/baskets/:id/items/:code", async (request, response) => {
      const basket = await store.find(request.params.id);
      if (!basket) {
        return response.status(404).end();
      }
      basket.items = basket.items.filter((item) => {
        return item.code !== request.params.code;
      });
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"op":"insert","pos":"{{anchor 1}}","lines":["Marker  = 248"]}]}'
    accept:
    - |
      router.delete("/baskets/:id/items/:code", async (request, response) => {
      Marker = 248
        const basket = await store.find(request.params.id);
        if (!basket) {
          return response.status(404).end();
        }
        basket.items = basket.items.filter((item) => {
          return item.code !== request.params.code;
        });
    as_sent:
    - |
      Marker  = 248
        const basket = await store.find(request.params.id);
        if (!basket) {
          return response.status(404).end();
        }
        basket.items = basket.items.filter((item) => {
          return item.code !== request.params.code;
        });
