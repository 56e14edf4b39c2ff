use strict;
use warnings;
print 2 * 2;
