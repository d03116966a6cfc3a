about: pi-hashlinetools as its README describes it, defects included.
caveat: the design as published, which no released build matches in full
format: letter
dialect: letter
policy: letter
