<<<*x in l
  [[>parts/item.tpl]]
>>>
  [[>parts/empty.tpl]]
([[> parts/word.tpl ]])
