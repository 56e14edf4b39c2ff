use strict;
use warnings;
print $two * 2; # expect-error
