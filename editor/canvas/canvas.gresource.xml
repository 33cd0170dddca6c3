<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/karakuri/Editor/canvas">
    <file>canvas.ui</file>
    <file>chooser-row.ui</file>
    <file>chooser.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
