<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/daifugo">
    <file>runner.py</file>
    <file>runner.rb</file>
  </gresource>
</gresources>
