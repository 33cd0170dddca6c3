[[>parts/ends-early.tpl]]
goes on
