{
  four = two * 2; # expect-error
}
