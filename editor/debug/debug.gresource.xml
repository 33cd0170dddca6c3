<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/karakuri/Editor/debug">
    <file>coverage-bar.ui</file>
    <file>inputs.ui</file>
    <file>play-panel.ui</file>
    <file>style.css</file>
    <file>trace-page.ui</file>
    <file>value-row.ui</file>
  </gresource>
</gresources>
