about: pi-hashlinetools as published, which no released build matches in full.
format: letter
dialect: letter
policy: letter
