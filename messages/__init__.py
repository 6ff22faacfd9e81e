"""All that actors say to each other: frozen structs, one module a subject."""
