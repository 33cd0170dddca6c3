<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/karakuri/Editor/panels">
    <file>code-view.ui</file>
    <file>contents.ui</file>
    <file>outline.ui</file>
    <file>problems.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/karakuri/Editor/icons/scalable/actions">
    <file alias="kk-action-symbolic.svg">icons/kk-action-symbolic.svg</file>
    <file alias="kk-call-symbolic.svg">icons/kk-call-symbolic.svg</file>
    <file alias="kk-end-symbolic.svg">icons/kk-end-symbolic.svg</file>
    <file alias="kk-error-symbolic.svg">icons/kk-error-symbolic.svg</file>
    <file alias="kk-event-symbolic.svg">icons/kk-event-symbolic.svg</file>
    <file alias="kk-machine-symbolic.svg">icons/kk-machine-symbolic.svg</file>
    <file alias="kk-match-case-symbolic.svg">icons/kk-match-case-symbolic.svg</file>
    <file alias="kk-param-symbolic.svg">icons/kk-param-symbolic.svg</file>
    <file alias="kk-query-symbolic.svg">icons/kk-query-symbolic.svg</file>
    <file alias="kk-return-symbolic.svg">icons/kk-return-symbolic.svg</file>
    <file alias="kk-start-symbolic.svg">icons/kk-start-symbolic.svg</file>
    <file alias="kk-state-symbolic.svg">icons/kk-state-symbolic.svg</file>
    <file alias="kk-var-symbolic.svg">icons/kk-var-symbolic.svg</file>
    <file alias="kk-whole-words-symbolic.svg">icons/kk-whole-words-symbolic.svg</file>
  </gresource>
</gresources>
