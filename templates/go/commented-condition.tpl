<<<# A native condition that ends in a comment also ends its line, and Go reads a semicolon there.
kkHolds := [[arm.condition]]kkHolds
