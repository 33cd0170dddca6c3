<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/karakuri/Daifugo">
    <file>ai-settings.ui</file>
    <file>help.ui</file>
    <file>new-match.ui</file>
    <file>plate.ui</file>
    <file>results.ui</file>
    <file>script-row.ui</file>
    <file>sidebar.ui</file>
    <file>style-dark.css</file>
    <file>style.css</file>
    <file>table.ui</file>
    <file>window.ui</file>
  </gresource>
</gresources>
