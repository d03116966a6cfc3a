about: plugsuits 2.3.6, defects included.
format: hash
dialect: hash
policy: hash
