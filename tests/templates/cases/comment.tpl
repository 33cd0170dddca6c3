  [[v|comment]]
  [[none|comment]]
