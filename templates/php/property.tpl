[[>help.tpl]]
public [[it.type]] $[[it]] = [[it.value]];
