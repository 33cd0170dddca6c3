<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/karakuri/Editor/app">
    <file>attach-bar.ui</file>
    <file>attach-choice.ui</file>
    <file>attach-row.ui</file>
    <file>clash-bar.ui</file>
    <file>disk-banner.ui</file>
    <file>menus.ui</file>
    <file>sidebar.ui</file>
    <file>style.css</file>
    <file>uncomposited.css</file>
    <file>welcome.ui</file>
    <file>window.ui</file>
    <file>workspace.ui</file>
  </gresource>
  <gresource prefix="/org/karakuri/Editor/icons/scalable/apps">
    <file>org.karakuri.Editor.svg</file>
    <file>org.karakuri.Editor-symbolic.svg</file>
  </gresource>
</gresources>
