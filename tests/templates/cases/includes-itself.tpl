again [[>includes-itself.tpl]]
