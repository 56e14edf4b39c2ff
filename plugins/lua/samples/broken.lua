print("start")
print(two * 2) -- expect-error
