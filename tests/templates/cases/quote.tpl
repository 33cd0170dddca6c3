  [[v|quote]] [[none|quote]]
