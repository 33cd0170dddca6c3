
  [[>missing-inclde.tpl]]
