[[>parts/faulty.tpl]]
[[>parts/faulty.tpl]]
