<?xml version="1.0" encoding="UTF-8"?>
<!-- The colours are those of diagram/palette.c, so that a cell looks the same as on its node. -->
<style-scheme id="karakuri-dark" name="Karakuri (dark)" parent-scheme="Adwaita-dark" version="1.0">
  <style name="def:statement" foreground="#d5a3ee"/>
  <style name="def:keyword" foreground="#d5a3ee"/>
  <style name="def:constant" foreground="#d5a3ee"/>
  <style name="def:boolean" foreground="#d5a3ee"/>
  <style name="def:special-constant" foreground="#d5a3ee"/>
  <style name="def:preprocessor" foreground="#d5a3ee"/>
  <style name="def:function" foreground="#8fbdf5"/>
  <style name="def:type" foreground="#8fbdf5"/>
  <style name="def:number" foreground="#ffb679"/>
  <style name="def:decimal" foreground="#ffb679"/>
  <style name="def:floating-point" foreground="#ffb679"/>
  <style name="def:special-char" foreground="#ffb679"/>
  <style name="def:string" foreground="#8adcab"/>
  <style name="def:comment" foreground="#a4a4b0"/>
</style-scheme>
