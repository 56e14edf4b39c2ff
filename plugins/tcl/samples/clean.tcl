set two 2
