project(sample)
add_subdirectory(nowhere) # expect-error
