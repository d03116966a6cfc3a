version: 1
cases:
- id: fuzz/lost-update.edit+drift-5a8e1d7e
  class: generated
  about: lost-update/edit+drift, shrunk from session/1-4.
  thorough: true
  file: "\t\tdeep(a,\tb);\ntrailing = 1  \n        value_7 = 148;\n"
  steps:
  - drift:
    - reword: 2
      lines:
      - '        theirs_8 = 62;'
  - edit:
    - replace: 1
      to: 3
      lines:
      - "\tindented();"
