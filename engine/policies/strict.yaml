# No repair, no recovery and no memory: an edit goes ahead if its anchors fit, or its text is there once.
checks:
  - edit-count
  - replace-needs-file
  - file-hash
  - [operation, replace-content, insert-content, anchor-syntax, stray-end, in-file, anchors, search-text, range-order]
  - overlap
dedupe: place
limits: {default_page_bytes: 262144}
# No layer uses it here. It is set so that adding one is enough.
radius: 40
