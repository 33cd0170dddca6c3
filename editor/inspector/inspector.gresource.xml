<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/karakuri/Editor/inspector">
    <file>arrow-row.ui</file>
    <file>choice-field.ui</file>
    <file>code-field.ui</file>
    <file>color-field.ui</file>
    <file>declaration-page.ui</file>
    <file>drawing-page.ui</file>
    <file>entry-field.ui</file>
    <file>field.ui</file>
    <file>flag-field.ui</file>
    <file>inspector.ui</file>
    <file>leftover.ui</file>
    <file>machine-page.ui</file>
    <file>name-field.ui</file>
    <file>picker-menu.ui</file>
    <file>picker.ui</file>
    <file>picture-field.ui</file>
    <file>row-list.ui</file>
    <file>state-chooser.ui</file>
    <file>state-field.ui</file>
    <file>state-page.ui</file>
    <file>targets-field.ui</file>
    <file>text-row.ui</file>
    <file>style.css</file>
    <file alias="syntax/karakuri.lang">karakuri.lang</file>
  </gresource>
  <gresource prefix="/org/karakuri/Editor/icons/scalable/actions">
    <file>kk-opposite-symbolic.svg</file>
    <file>kk-pick-symbolic.svg</file>
  </gresource>
</gresources>
