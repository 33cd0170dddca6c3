text
<<<?a
  <<<*x in l
