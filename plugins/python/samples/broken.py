from clean import double

print(double(two))  # expect-error
