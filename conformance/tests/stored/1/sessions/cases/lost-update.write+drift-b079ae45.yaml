version: 1
cases:
- id: fuzz/lost-update.write+drift-b079ae45
  class: generated
  about: lost-update/write+drift, shrunk from session/1-26.
  thorough: true
  file: ''
  steps:
  - drift:
    - after: 0
      lines:
      - '        theirs_41 = 13;'
      - '    theirs_42 = 220;'
      - '        theirs_43 = 135;'
  - write: "\t\tdeep(a,\tb);\n"
