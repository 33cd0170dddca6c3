<<<# a whole line, with [[ and >>>
  <<<#
a[[# within a line ]]b
  [[# alone ]]
end
