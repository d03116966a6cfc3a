about: tunacode 0.2.3, defects included.
format: hex
dialect: hex
policy: hex
