program broken
  integer :: size
  integer :: size ! expect-error
end program broken
