<<<?machine.uses.nested
[[pack.each-level]] {
    if (frames[i].state == state) return true[[pack.stop]]
}
return false[[pack.stop]]
<<<:
return current == state[[pack.stop]]
>>>
