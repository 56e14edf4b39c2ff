name: one
size: 2
name: two # expect-error
