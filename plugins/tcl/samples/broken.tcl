set two 2
set one two three ;# expect-error
