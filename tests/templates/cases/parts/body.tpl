number [[loop.number]]

end
