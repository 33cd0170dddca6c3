item [[x]] {
    [[>parts/body.tpl]]
}
