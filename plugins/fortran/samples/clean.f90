program clean
  print *, 2 * 2
end program clean
