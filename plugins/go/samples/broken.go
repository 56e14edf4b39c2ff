package sample

var Four = double("two") // expect-error
