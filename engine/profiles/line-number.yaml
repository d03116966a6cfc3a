about: A baseline that names lines by number alone.
format: line-number
dialect: hash
policy: strict
