name: one
