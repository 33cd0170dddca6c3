<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/karakuri/Editor/table">
    <file>cell-editor.ui</file>
    <file>style.css</file>
    <file>table.ui</file>
  </gresource>
</gresources>
