name: sample
environment:
  sdk: ^3.0.0
