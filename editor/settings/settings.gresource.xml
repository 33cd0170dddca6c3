<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/karakuri/Editor/settings">
    <file>setting-row.ui</file>
    <file>settings.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
