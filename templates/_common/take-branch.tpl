[[arm.label|comment]]
[[arm.do]]
[[pack.go]]
